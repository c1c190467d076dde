//! Stays in row 0.
//! mistake: one-row-only
//! band: 0-25

use puzzles::cylinder::{Cylinder, Route};

pub fn shortest_path(grid: &Cylinder) -> Route {
    Route {
        cost: (0..grid.cols()).map(|col| grid.weight(0, col)).sum(),
        rows: vec![0; grid.cols()],
    }
}
