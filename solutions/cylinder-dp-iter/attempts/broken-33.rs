use puzzles::cylinder::{Cylinder, Route};
use std::collections::HashMap;

pub fn shortest_path(grid: &Cylinder) -> Route {
    let mut costs: HashMap<(usize, usize), i64> = HashMap::new();
    let mut links: HashMap<(usize, usize), usize> = HashMap::new();
    let last_row = grid.rows() - 1;
    let last_col = grid.cols() - 1;

    for row in 0..=last_row {
        costs.insert((row, 0), grid.weight(row, 0));
        links.insert((row, 0), row);
    }

    for col in 1..=last_col {
        for row in 0..=last_row {
            let mut candidates = vec![row];
            candidates.push(if row > 0 { row - 1 } else { last_row });
            candidates.push(if row < last_row { row + 1 } else { 0 });
            candidates.sort_by_key(|r| costs[&(*r, col - 1)]);
            let source = candidates[0];
            let so_far = *costs.get(&(source, col - 1)).unwrap();
            costs.insert((row, col), so_far + grid.weight(source, col));
            links.insert((row, col), source);
        }
    }

    let mut answer = Route::default();
    let mut row = (0..=last_row).min_by_key(|r| costs[&(*r, last_col)]).unwrap();
    answer.cost = costs[&(row, last_col)];
    answer.rows.push(row);
    let mut col = last_col;
    while col > 0 {
        row = *links.get(&(row, col - 1)).unwrap();
        answer.rows.push(row);
        col -= 1;
    }
    answer.rows.reverse();
    answer
}
