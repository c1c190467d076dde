//! Has two slips in its walk back. Its base case is right, and must not be blamed.
//! mistake: below-zero
//! band: 30-60

use puzzles::cylinder::{Cylinder, Route};

fn solve(
    g: &Cylinder,
    y: usize,
    x: usize,
    memo: &mut Vec<Vec<Option<(i64, usize)>>>,
) -> (i64, usize) {
    if x == 0 {
        return (g.weight(y, 0), y);
    }
    if memo[y][x].is_some() {
        return memo[y][x].unwrap();
    }
    let mut best = (i64::MAX, 0);
    for d in 0..3 {
        let k = (y + g.rows() + d - 1) % g.rows();
        best = best.min((solve(g, k, x - 1, memo).0 + g.weight(y, x), k));
    }
    memo[y][x] = Some(best);
    best
}

pub fn shortest_path(g: &Cylinder) -> Route {
    let mut memo = vec![vec![None; g.cols()]; g.rows()];
    let (mut cost, mut y) = (i64::MAX, 0);
    for exit in 0..g.rows() {
        let found = solve(g, exit, g.cols() - 1, &mut memo).0;
        if found < cost {
            cost = found;
            y = exit;
        }
    }
    let mut rows = vec![y];
    for x in (0..g.cols()).rev() {
        y = solve(g, y, x - 1, &mut memo).1;
        rows.insert(0, y);
    }
    Route { cost, rows }
}
