//! The cylinder, top-down. The task is in this exercise's README.md.

use puzzles::cylinder::{Cylinder, Route};

/// A cheapest route from the first column to the last.
pub fn shortest_path(grid: &Cylinder) -> Route {
    // Part 1, find the cost. Write a recursive function for the lowest cost of reaching (row, col).
    //   In which column does it need no other cell? Which cells can a route come from?
    //   Call it for each cell of the last column. Return `Route { cost, rows: Vec::new() }` for now.
    // Part 2, add the memo. Store each answer, so that each cell is solved only once.
    // Part 3, find the route. Store the row that each cost came from, and follow those rows back.
    // Replace the next line with your code.
    todo!("cross a cylinder of {} rows and {} columns", grid.rows(), grid.cols())
}
