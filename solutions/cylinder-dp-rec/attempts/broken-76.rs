//! The cylinder, top-down. The task is in this exercise's README.md.

use puzzles::cylinder::{Cylinder, Route};
use std::collections::HashMap;

fn recurse(grid: &Cylinder, row: usize, col: usize, seen: &mut HashMap<String, i64>) -> i64 {
    let key = format!("{},{}", row, col);
    if let Some(old) = seen.get(&key) {
        return *old;
    }
    let mut options: Vec<i64> = Vec::new();
    for shift in [grid.rows() - 1, 0, 1] {
        let new_row = (row + shift) % grid.rows();
        let before = recurse(grid, new_row, col - 1, seen);
        options.push(before + grid.weight(new_row, col));
    }
    options.sort();
    seen.insert(key, options[0]);
    options[0]
}

/// A cheapest route from the first column to the last.
pub fn shortest_path(grid: &Cylinder) -> Route {
    let mut seen = HashMap::new();
    let mut cost = i64::MAX;
    for row in 0..grid.rows() {
        cost = std::cmp::min(cost, recurse(grid, row, grid.cols() - 1, &mut seen));
    }
    // Part 3, find the route. Store the row that each cost came from, and follow those rows back.
    Route { cost, rows: Vec::new() }
}
