//! Has turned its loops round, but fills the first column inside them.
//! mistake: cost-too-low
//! band: 35-55

use puzzles::cylinder::{Cylinder, Route};

pub fn shortest_path(grid: &Cylinder) -> Route {
    let (rows, cols) = (grid.rows(), grid.cols());
    let mut cost = vec![vec![0; cols]; rows];
    for col in 1..cols {
        for row in 0..rows {
            cost[row][0] = grid.weight(row, 0);
            let (up, down) = ((row + rows - 1) % rows, (row + 1) % rows);
            let best = [up, row, down].into_iter().min_by_key(|&r| cost[r][col - 1]).unwrap();
            cost[row][col] = cost[best][col - 1] + grid.weight(row, col);
        }
    }
    let exit = (0..rows).min_by_key(|&r| cost[r][cols - 1]).unwrap();

    Route { cost: cost[exit][cols - 1], rows: Vec::new() }
}
