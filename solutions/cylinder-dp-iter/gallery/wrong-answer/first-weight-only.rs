//! Guesses from column 0, and has no table.
//! mistake: first-column-only
//! band: 0-25

use puzzles::cylinder::{Cylinder, Route};

pub fn shortest_path(grid: &Cylinder) -> Route {
    let (cost, row) = (0..grid.rows()).map(|row| (grid.weight(row, 0), row)).min().unwrap();
    Route { cost, rows: vec![row; grid.cols()] }
}
