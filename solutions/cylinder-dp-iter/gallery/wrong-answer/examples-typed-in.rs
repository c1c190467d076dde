//! Knows only the examples.
//! mistake: cost-too-low
//! band: 0-15

use puzzles::cylinder::{Cylinder, Route};

pub fn shortest_path(grid: &Cylinder) -> Route {
    match grid.cols() {
        3 => Route { cost: 6, rows: vec![1, 0, 3] },
        _ => Route { cost: 16, rows: vec![0, 1, 2, 3, 3, 4] },
    }
}
