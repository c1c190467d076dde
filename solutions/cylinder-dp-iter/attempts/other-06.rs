use puzzles::cylinder::{Cylinder, Route};
use std::collections::BinaryHeap;

const BIG: i64 = 1 << 30;

// from the graphs course
fn dijkstra(adj: &Vec<Vec<(usize, i64)>>, s: usize) -> (Vec<i64>, Vec<usize>) {
    let mut d = vec![i64::MAX; adj.len()];
    let mut p = vec![s; adj.len()];
    let mut pq = BinaryHeap::new();
    d[s] = 0;
    pq.push((0i64, s));
    while let Some((neg, u)) = pq.pop() {
        if -neg != d[u] { continue; }
        for &(v, len) in &adj[u] {
            if d[u] + len < d[v] {
                d[v] = d[u] + len;
                p[v] = u;
                pq.push((-d[v], v));
            }
        }
    }
    (d, p)
}

pub fn shortest_path(grid: &Cylinder) -> Route {
    let (n, m) = (grid.rows(), grid.cols());
    let (source, sink) = (n * m, n * m + 1);
    let mut adj = vec![Vec::new(); n * m + 2];
    for i in 0..n {
        adj[source].push((i * m, grid.weight(i, 0) + BIG));
        adj[i * m + m - 1].push((sink, 0));
        for j in 1..m {
            let len = grid.weight(i, j) + BIG;
            for k in [i + n - 1, i, i + 1] {
                adj[k % n * m + j - 1].push((i * m + j, len));
            }
        }
    }
    let (d, p) = dijkstra(&adj, source);
    let mut rows = vec![];
    let mut v = p[sink];
    while v != source {
        rows.push(v / m);
        v = p[v];
    }
    rows.reverse();
    Route { cost: d[sink] - BIG * m as i64, rows }
}
