//! Right answers by Dijkstra on a heap, with every weight raised by 10^9 so none is negative.
//! mistake: priority-queue
//! band: 60-80

use puzzles::cylinder::{Cylinder, Route};
use std::cmp::Reverse;
use std::collections::BinaryHeap;

const OFFSET: i64 = 1000000000;

pub fn shortest_path(grid: &Cylinder) -> Route {
    let n = grid.rows();
    let mut parent: Vec<Vec<Option<usize>>> = vec![vec![None; grid.cols()]; n];
    let mut pq = BinaryHeap::new();
    for r in 0..n {
        pq.push(Reverse((grid.weight(r, 0) + OFFSET, r, 0usize, r)));
    }
    loop {
        let Reverse((d, r, c, p)) = pq.pop().expect("no path??");
        if parent[r][c].is_some() {
            continue;
        }
        parent[r][c] = Some(p);
        if c == grid.cols() - 1 {
            let mut rows = vec![];
            let mut t = r;
            for k in (0..=c).rev() {
                rows.push(t);
                t = parent[t][k].unwrap();
            }
            rows.reverse();
            return Route { cost: d - OFFSET * grid.cols() as i64, rows };
        }
        for nr in [(r + n - 1) % n, r, (r + 1) % n] {
            if parent[nr][c + 1].is_none() {
                pq.push(Reverse((d + grid.weight(nr, c + 1) + OFFSET, nr, c + 1, r)));
            }
        }
    }
}
