//! The cylinder, top-down. The task is in this exercise's README.md.

use puzzles::cylinder::{Cylinder, Route};
use std::cmp;

/// A cheapest route from the first column to the last.
pub fn shortest_path(grid: &Cylinder) -> Route {
    // Part 1, find the cost. Write a recursive function for the lowest cost of reaching (row, col).
    // Part 2, add the memo. Store each answer, so that each cell is solved only once.
    let mut memo: Vec<Vec<Option<i64>>> = vec![vec![None; grid.cols()]; grid.rows()];
    let mut cost = i64::MAX;
    for row in 0..grid.rows() {
        let c = lowest(grid, row, grid.cols() - 1, &mut memo);
        // println!("row {row}: {c}");
        cost = cmp::min(cost, c);
    }
    Route { cost, rows: Vec::new() }
}

fn lowest(grid: &Cylinder, row: usize, col: usize, memo: &mut Vec<Vec<Option<i64>>>) -> i64 {
    if memo[row][col].is_some() {
        return memo[row][col].unwrap();
    }
    if col == 0 {
        return grid.weight(row, col);
    }
    let row_up = if row == 0 { grid.rows() - 1 } else { row - 1 };
    let row_down = if row + 1 == grid.rows() { 0 } else { row + 1 };
    let up = lowest(grid, row_up, col - 1, memo);
    let same = lowest(grid, row, col - 1, memo);
    let down = lowest(grid, row_down, col - 1, memo);
    let smallest = cmp::min(up, cmp::max(same, down));
    memo[row][col] = Some(smallest + grid.weight(row, col));
    memo[row][col].unwrap()
}
