//! The cylinder, top-down. The task is in this exercise's README.md.

use puzzles::cylinder::{Cylinder, Route};

fn solve(grid: &Cylinder, r: usize, c: usize, memo: &mut Vec<Vec<Option<i64>>>) -> i64 {
    if let Some(v) = memo[r][c] {
        return v;
    }
    if c == 0 {
        return grid.weight(r, 0);
    }
    let mut best = solve(grid, r, c - 1, memo);
    if r > 0 {
        best = best.min(solve(grid, r - 1, c - 1, memo));
    }
    if r + 1 < grid.rows() {
        best = best.min(solve(grid, r + 1, c - 1, memo));
    }
    let total = best + grid.weight(r, c);
    total
}

/// A cheapest route from the first column to the last.
pub fn shortest_path(grid: &Cylinder) -> Route {
    let mut memo = vec![vec![None; grid.cols()]; grid.rows()];
    let mut cost = i64::MAX;
    for r in 0..grid.rows() {
        cost = cost.min(solve(grid, r, grid.cols() - 1, &mut memo));
    }
    // Part 3, find the route. Store the row that each cost came from, and follow those rows back.
    Route { cost, rows: Vec::new() }
}
