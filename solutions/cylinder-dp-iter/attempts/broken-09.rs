use puzzles::cylinder::{Cylinder, Route};
use std::collections::HashMap;

pub fn shortest_path(grid: &Cylinder) -> Route {
    let size = grid.rows();
    let mut best: HashMap<(usize, usize), i64> = HashMap::new();
    for col in 0..grid.cols() {
        for row in 0..size {
            let mut options = vec![];
            if col > 0 {
                for r in [row + size - 1, row, row + 1] {
                    options.push(best[&(r % size, col - 1)]);
                }
            }
            best.insert((row, col), grid.weight(row, col) + options.iter().min().unwrap_or(&0));
        }
    }

    let mut col = grid.cols() - 1;
    let mut row = (0..size).min_by_key(|r| grid.weight(*r, col)).unwrap();
    let cost = best[&(row, col)];

    let mut rows = vec![row; grid.cols()];
    while col > 0 {
        let wanted = best[&(row, col)] - grid.weight(row, col);
        if best[&(row, col - 1)] == wanted {
            rows[col - 1] = row;
        } else if best[&((row + 1) % size, col - 1)] == wanted {
            row = (row + 1) % size;
            rows[col - 1] = row;
            col -= 1;
        } else {
            row = (row + size - 1) % size;
            rows[col - 1] = row;
            col -= 1;
        }
    }
    Route { cost, rows }
}
