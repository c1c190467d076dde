//! Guess: adds up the lightest cell of every column, whether or not they touch.
//! mistake: column-minima
//! band: 0-25

use puzzles::cylinder::{Cylinder, Route};

pub fn shortest_path(grid: &Cylinder) -> Route {
    let mut total = 0;
    let mut picked = Vec::new();
    for col in 0..grid.cols() {
        let mut lowest = 0;
        for row in 0..grid.rows() {
            if grid.weight(row, col) < grid.weight(lowest, col) {
                lowest = row;
            }
        }
        // not sure how to check its next to the last one
        total = total + grid.weight(lowest, col);
        picked.push(lowest);
    }
    Route { cost: total, rows: picked }
}
