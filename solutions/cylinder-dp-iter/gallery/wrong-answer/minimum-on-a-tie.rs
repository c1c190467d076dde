//! Falls through to the third cell when the first two tie.
//! mistake: slip
//! band: 55-80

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
            let (a, b, c) = (cost[up][col - 1], cost[row][col - 1], cost[down][col - 1]);
            let best = if a < b && a < c {
                up
            } else if b < a && b < c {
                row
            } else {
                down
            };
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
