//! The cylinder, bottom-up. The task is in this exercise's README.md.

use puzzles::cylinder::{Cylinder, Route};
use std::cmp::min;

fn argmin(v: &Vec<i64>) -> usize {
    let mut idx = 0;
    for (i, x) in v.iter().enumerate() {
        if *x < v[idx] {
            idx = i;
        }
    }
    idx
}

/// A cheapest route from the first column to the last.
pub fn shortest_path(grid: &Cylinder) -> Route {
    let len = grid.rows();
    let mut dist: Vec<i64> = (0..len).map(|i| grid.weight(i, 0)).collect();
    let mut rows = vec![argmin(&dist)];

    for col in 1..grid.cols() {
        for i in 0..len {
            let a = dist[(i + len - 1) % len];
            let b = dist[i];
            let c = dist[(i + 1) % len];
            dist[i] = min(a, min(b, c)) + grid.weight(i, col);
        }
        rows.push(argmin(&dist));
    }

    let cost = dist[argmin(&dist)];
    Route { cost, rows }
}
