use puzzles::cylinder::{Cylinder, Route};
use std::cmp::Reverse;
use std::collections::BinaryHeap;

// Dijkstra needs weights >= 0. All routes have the same length, so shifting is safe.
const SHIFT: i64 = 1_000_000_000;

pub fn shortest_path(grid: &Cylinder) -> Route {
    let (n, m) = (grid.rows(), grid.cols());
    let mut dist = vec![vec![i64::MAX; m]; n];
    let mut prev = vec![vec![0; m]; n];
    let mut heap = BinaryHeap::new();
    for r in 0..n {
        dist[r][0] = grid.weight(r, 0) + SHIFT;
        heap.push(Reverse((dist[r][0], r, 0)));
    }
    while let Some(Reverse((d, r, c))) = heap.pop() {
        if d > dist[r][c] {
            continue;
        }
        if c == m - 1 {
            let mut rows = vec![r; m];
            for j in (1..m).rev() {
                rows[j - 1] = prev[rows[j]][j];
            }
            return Route { cost: d - SHIFT * m as i64, rows };
        }
        for nr in [(r + n - 1) % n, r, (r + 1) % n] {
            let nd = d + grid.weight(nr, c + 1) + SHIFT;
            if nd < dist[nr][c + 1] {
                dist[nr][c + 1] = nd;
                prev[nr][c + 1] = r;
                heap.push(Reverse((nd, nr, c + 1)));
            }
        }
    }
    unreachable!()
}
