//! The cylinder, top-down. The task is in this exercise's README.md.

use puzzles::cylinder::{Cylinder, Route};

/// A cheapest route from the first column to the last.
pub fn shortest_path(grid: &Cylinder) -> Route {
    // 1. The subproblem: the cheapest cost of a route that ends at (row, col).
    //    Write a function that answers it.
    // 2. The base case: in which column does it need no other cell?
    // 3. The recurrence: which cells can a route come from? Call the function for them.
    // 4. The order: recursion finds one for you, but meets each cell many times.
    //    Keep a memo, so that each is worked out once.
    // 5. The answer: ask for each cell of the last column, and recover the rows taken.
    todo!("cross a cylinder of {} rows and {} columns", grid.rows(), grid.cols())
}
