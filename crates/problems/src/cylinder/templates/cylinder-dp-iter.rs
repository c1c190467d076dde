//! The cylinder, bottom-up. The task is in this exercise's README.md.

use puzzles::cylinder::{Cylinder, Route};

/// A cheapest route from the first column to the last.
pub fn shortest_path(grid: &Cylinder) -> Route {
    // 1. The subproblem: the cheapest cost of a route that ends at (row, col).
    //    Make a table that holds it.
    // 2. The base case: in which column does it need no other cell?
    // 3. The recurrence: which cells can a route come from? Look them up in the table.
    // 4. The order: with no recursion, you must choose one. Arrange your loops so that
    //    each cell is filled before it is read.
    // 5. The answer: look at each cell of the last column, and recover the rows taken.
    todo!("cross a cylinder of {} rows and {} columns", grid.rows(), grid.cols())
}
