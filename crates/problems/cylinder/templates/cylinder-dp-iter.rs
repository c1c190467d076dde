//! The cylinder, bottom-up. The task is in this exercise's README.md.

use puzzles::cylinder::{Cylinder, Route};

/// A cheapest route from the first column to the last.
pub fn shortest_path(grid: &Cylinder) -> Route {
    // Part 1, find the cost. Make a table with the lowest cost of reaching each (row, col).
    //   In which column does a cell need no other cell? Which cells can a route come from?
    //   Order your loops so that each entry is filled before it is read.
    //   Look at each cell of the last column. Return `Route { cost, rows: Vec::new() }` for now.
    // Part 2, find the route. Store the row that each cost came from, and follow those rows back.
    // Replace the next line with your code.
    todo!("cross a cylinder of {} rows and {} columns", grid.rows(), grid.cols())
}
