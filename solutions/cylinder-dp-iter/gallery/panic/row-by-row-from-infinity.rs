//! Fills row by row, and adds to a cell that is still infinite.
//! mistake: infinity-overflows
//! band: 30-55

use puzzles::cylinder::{Cylinder, Route};

pub fn shortest_path(grid: &Cylinder) -> Route {
    let (rows, cols) = (grid.rows(), grid.cols());
    let mut cost = vec![vec![i64::MAX; cols]; rows];
    let mut from = vec![vec![0; cols]; rows];
    for row in 0..rows {
        cost[row][0] = grid.weight(row, 0);
    }
    for row in 0..rows {
        for col in 1..cols {
            let (up, down) = ((row + rows - 1) % rows, (row + 1) % rows);
            let best = [up, row, down]
                .into_iter()
                .min_by_key(|&r| cost[r][col - 1] + grid.weight(row, col))
                .unwrap();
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
