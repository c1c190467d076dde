//! Has a right table, and then writes past the end of its list of exits.
//! mistake: out-of-bounds
//! band: 45-60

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
            let best = [up, row, down].into_iter().min_by_key(|&r| cost[r][col - 1]).unwrap();
            cost[row][col] = cost[best][col - 1] + grid.weight(row, col);
            from[row][col] = best;
        }
    }
    let mut exits: Vec<i64> = Vec::new();
    for row in 0..cols {
        exits[row] = cost[row][cols - 1];
    }
    let exit = (0..cols).min_by_key(|&row| exits[row]).unwrap();
    let mut path = vec![exit];
    for col in (1..cols).rev() {
        path.push(from[path[path.len() - 1]][col]);
    }
    path.reverse();
    Route { cost: cost[exit][cols - 1], rows: path }
}
