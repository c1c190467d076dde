//! The cylinder, bottom-up. The task is in this exercise's README.md.

use puzzles::cylinder::{Cylinder, Route};
use std::cmp;

/// A cheapest route from the first column to the last.
pub fn shortest_path(grid: &Cylinder) -> Route {
    let n = grid.rows();
    // only need one column at a time
    let mut dp: Vec<i64> = Vec::new();
    for i in 0..n {
        dp.push(grid.weight(i, 0));
    }

    for j in 1..grid.cols() {
        for i in 0..n {
            let a = if i == 0 { dp[n - 1] } else { dp[i - 1] };
            let b = dp[i];
            let c = if i == n - 1 { dp[0] } else { dp[i + 1] };
            dp[i] = grid.weight(i, j) + cmp::min(a, cmp::min(b, c));
        }
    }

    dp.sort();
    let cost = dp[0];
    // Part 2, find the route. Store the row that each cost came from, and follow those rows back.
    Route { cost, rows: Vec::new() }
}
