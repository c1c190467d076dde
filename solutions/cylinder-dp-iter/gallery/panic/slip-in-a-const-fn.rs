//! Goes below row 0, inside a `const fn`.
//! mistake: row-above-zero
//! band: 45-65

use puzzles::cylinder::{Cylinder, Route};

const fn row_above(row: usize, rows: usize) -> usize {
    (row - 1) % rows
}

pub fn shortest_path(grid: &Cylinder) -> Route {
    let (rows, cols) = (grid.rows(), grid.cols());
    let mut cost = vec![vec![0; cols]; rows];
    let mut from = vec![vec![0; cols]; rows];
    for row in 0..rows {
        cost[row][0] = grid.weight(row, 0);
    }
    for col in 1..cols {
        for row in 0..rows {
            let (up, down) = (row_above(row, rows), (row + 1) % rows);
            let best = [up, row, down].into_iter().min_by_key(|&r| cost[r][col - 1]).unwrap();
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
