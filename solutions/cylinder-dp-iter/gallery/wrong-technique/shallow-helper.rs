//! Recurses only three calls deep, so its stack never grows.
//! mistake: recursion
//! band: 60-80

use puzzles::cylinder::{Cylinder, Route};

pub fn shortest_path(grid: &Cylinder) -> Route {
    let (rows, cols) = (grid.rows(), grid.cols());
    let mut cost = vec![vec![0; cols]; rows];
    let mut from = vec![vec![0; cols]; rows];
    for row in 0..rows {
        cost[row][0] = grid.weight(row, 0);
    }
    for col in 1..cols {
        for row in 0..rows {
            let (up, down) = ((row + rows - 1) % rows, (row + 1) % rows);
            let best = least(&[up, row, down], &|r| cost[r][col - 1]);
            cost[row][col] = cost[best][col - 1] + grid.weight(row, col);
            from[row][col] = best;
        }
    }
    let exit = (0..rows).min_by_key(|&r| cost[r][cols - 1]).unwrap();
    let mut path = vec![exit];
    for col in (1..cols).rev() {
        path.push(from[path[path.len() - 1]][col]);
    }
    path.reverse();
    Route { cost: cost[exit][cols - 1], rows: path }
}

fn least(rows: &[usize], cost: &impl Fn(usize) -> i64) -> usize {
    if rows.len() == 1 {
        rows[0]
    } else {
        std::cmp::min_by_key(rows[0], least(&rows[1..], cost), |&row| cost(row))
    }
}
