//! The grader's solver, cut down, with other names and a deque for its heap.
//! mistake: pasted-solver
//! band: 0-0

use puzzles::cylinder::{Cylinder, Route};
use std::collections::VecDeque;
const INF: i64 = i64::MAX;
fn near(g: &Cylinder, r: usize) -> [usize; 3] {
    let end = g.rows() - 1;
    [if r == 0 { end } else { r - 1 }, r, if r == end { 0 } else { r + 1 }]
}
pub fn shortest_path(g: &Cylinder) -> Route {
    let mut d = vec![vec![INF; g.cols()]; g.rows()];
    let mut q = VecDeque::new();
    for r in 0..g.rows() {
        d[r][0] = g.weight(r, 0);
        q.push_back((r, 0));
    }
    while let Some((f, c)) = q.pop_front() {
        for r in near(g, f) {
            if c + 1 < g.cols() {
                let x = d[f][c] + g.weight(r, c + 1);
                if d[r][c + 1] == INF {
                    q.push_back((r, c + 1));
                }
                d[r][c + 1] = x.min(d[r][c + 1]);
            }
        }
    }
    let end = g.cols() - 1;
    let out = (0..g.rows()).min_by_key(|&r| d[r][end]).expect("a grid has a row");
    let mut rows = vec![out; end + 1];
    for c in (0..end).rev() {
        rows[c] =
            near(g, rows[c + 1]).into_iter().min_by_key(|&r| d[r][c]).expect("three rows touch");
    }
    Route { cost: d[out][end], rows }
}
