//! The cylinder, bottom-up. The task is in this exercise's README.md.

use puzzles::cylinder::{Cylinder, Route};
use std::collections::VecDeque;

fn wrap(i: isize, n: usize) -> usize {
    i.rem_euclid(n as isize) as usize
}

fn build(grid: &Cylinder) -> (Vec<i64>, Vec<Vec<usize>>) {
    let n = grid.rows();
    let mut left = vec![0; n];
    let mut origins = Vec::new();
    for col in 0..grid.cols() {
        let mut now = Vec::with_capacity(n);
        let mut origin = Vec::with_capacity(n);
        for row in 0..n {
            let mut o = row;
            for delta in [-1, 1] {
                let other = wrap(row as isize + delta, n);
                if left[other] < left[o] {
                    o = other;
                }
            }
            now.push(left[o] + grid.weight(row, col));
            origin.push(o);
        }
        left = now;
        origins.push(origin);
    }
    (left, origins)
}

/// A cheapest route from the first column to the last.
pub fn shortest_path(grid: &Cylinder) -> Route {
    let (totals, origins) = build(grid);
    let (mut row, &cost) = totals.iter().enumerate().min_by_key(|x| x.1).unwrap();

    let mut q = VecDeque::new();
    q.push_front(row);
    for col in (0..grid.cols() - 1).rev() {
        row = origins[col][row];
        q.push_front(row);
    }
    // assert_eq!(q.len(), grid.cols());
    Route { cost, rows: q.into() }
}
