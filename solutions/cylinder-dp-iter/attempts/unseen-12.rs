use puzzles::cylinder::{Cylinder, Route};

pub fn shortest_path(grid: &Cylinder) -> Route {
    let rows = grid.rows();
    let cols = grid.cols();
    let mut memo = vec![vec![0_i64; cols + 1]; rows + 1];
    let mut dirs = vec![vec![0_usize; cols + 1]; rows + 1];

    for r in 0..rows {
        memo[r][0] = grid.weight(r, 0);
    }

    for c in 1..=cols {
        for r in 0..rows {
            let mut r1 = rows - 1;
            if r != 0 {
                r1 = r - 1;
            }
            let mut r2 = 0;
            if r != rows - 1 {
                r2 = r + 1;
            }
            if memo[r1][c - 1] < memo[r2][c - 1] {
                dirs[r][c] = r1;
            } else {
                dirs[r][c] = r2;
            }
            memo[r][c] = memo[dirs[r][c]][c - 1] + grid.weight(r, c);
        }
    }

    let mut min = memo[0][cols - 1];
    let mut min_row = 0;
    for r in 1..rows {
        if memo[r][cols - 1] < min {
            min_row = r;
        }
    }
    println!("min {} min_row {}", min, min_row);

    let mut result = Vec::new();
    for c in (0..cols).rev() {
        result.push(min_row);
        min_row = dirs[min_row][c];
    }
    result.reverse();
    Route { cost: min, rows: result }
}
