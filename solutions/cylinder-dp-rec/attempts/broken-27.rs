//! The cylinder, top-down. The task is in this exercise's README.md.

use puzzles::cylinder::{Cylinder, Route};
use std::collections::HashMap;

type Memo = HashMap<(usize, usize), (i64, usize)>;

// gives (cost, previous row)
fn solve(grid: &Cylinder, memo: &mut Memo, r: usize, c: usize) -> (i64, usize) {
    if let Some(hit) = memo.get(&(r, c)) {
        return *hit;
    }
    if c == 0 {
        return (grid.weight(r, c), r);
    }
    let h = grid.rows();
    let mut low = (i64::MAX, 0);
    for d in 0..3 {
        let pr = (r + h + d - 1) % h;
        let sub = solve(grid, memo, pr, c - 1).0;
        low = low.min((sub, pr));
    }
    let result = (low.0 + grid.weight(r, c), low.1);
    result
}

/// A cheapest route from the first column to the last.
pub fn shortest_path(grid: &Cylinder) -> Route {
    let mut memo = Memo::new();
    let end = grid.cols() - 1;
    let (cost, mut r) = (0..grid.rows())
        .map(|r| (solve(grid, &mut memo, r, end).0, r))
        .min()
        .unwrap();
    let mut rows = Vec::new();
    for c in (0..=end).rev() {
        rows.insert(0, r);
        r = solve(grid, &mut memo, r, c).1;
    }
    Route { cost, rows }
}
