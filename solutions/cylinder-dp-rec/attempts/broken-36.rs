//! The cylinder, top-down. The task is in this exercise's README.md.

use puzzles::cylinder::{Cylinder, Route};

fn recursive(grid: &Cylinder, row: usize, col: usize) -> i64 {
    if col == 0 {
        grid.weight(row, col)
    } else {
        // let a = recursive(grid, row - 1, col - 1);
        let b = recursive(grid, row, col - 1);
        b + grid.weight(row, col)
    }
}

/// A cheapest route from the first column to the last.
pub fn shortest_path(grid: &Cylinder) -> Route {
    // Part 1, find the cost. Write a recursive function for the lowest cost of reaching (row, col).
    //   In which column does it need no other cell? Which cells can a route come from?
    let memo: Vec<i64> = Vec::new();
    let cost = recursive(grid, 0, grid.cols() - 1);
    println!("cost is {}", cost);
    let rows = vec![1, 0, 3];
    Route { cost, rows }
}
