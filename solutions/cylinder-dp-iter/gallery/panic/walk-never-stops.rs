//! Has a right table. Its walk back goes on past column 0, and its result is not used.
//! mistake: below-zero
//! band: 40-60

use puzzles::cylinder::{Cylinder, Route};

pub fn shortest_path(grid: &Cylinder) -> Route {
    let (rows, cols) = (grid.rows(), grid.cols());
    let mut cost = vec![vec![0; cols]; rows];
    for row in 0..rows {
        cost[row][0] = grid.weight(row, 0);
    }
    for col in 1..cols {
        for row in 0..rows {
            let (up, down) = ((row + rows - 1) % rows, (row + 1) % rows);
            let best = [up, row, down].into_iter().min_by_key(|&r| cost[r][col - 1]).unwrap();
            cost[row][col] = cost[best][col - 1] + grid.weight(row, col);
        }
    }
    let exit = (0..rows).min_by_key(|&r| cost[r][cols - 1]).unwrap();

    let (mut at, mut col, mut seen) = (exit, cols - 1, 0);
    loop {
        let near = [(at + rows - 1) % rows, at, (at + 1) % rows];
        at = near.into_iter().min_by_key(|&r| cost[r][col - 1]).unwrap();
        seen += at;
        col -= 1;
        if seen > 1_000_000 {
            break;
        }
    }
    Route { cost: cost[exit][cols - 1], rows: Vec::new() }
}
