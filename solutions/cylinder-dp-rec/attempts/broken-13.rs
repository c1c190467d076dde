use puzzles::cylinder::{Cylinder, Route};
use std::collections::HashMap;

#[derive(Default)]
struct Memo {
    costs: HashMap<usize, i64>,
    links: HashMap<usize, usize>,
    calls: u64,
}

fn key(r: usize, c: usize) -> usize { r * 1000 + c }

fn dp(grid: &Cylinder, r: usize, c: usize, m: &mut Memo) -> i64 {
    m.calls += 1;
    if c == 0 { return grid.weight(r, c) }
    if let Some(x) = m.costs.get(&key(r, c)) { return *x }

    let mut link = (r + 1) % grid.rows();
    let mut sum = dp(grid, link, c - 1, m);
    for cand in [r, r.checked_sub(1).unwrap_or(grid.rows() - 1)] {
        let s = dp(grid, cand, c - 1, m);
        if s <= sum { sum = s; link = cand; }
    }
    m.links.insert(key(r, c), link);
    m.costs.insert(key(r, c), sum);
    sum += grid.weight(r, c);
    sum
}

pub fn shortest_path(grid: &Cylinder) -> Route {
    let mut m = Memo::default();
    let last = grid.cols() - 1;
    let mut best = (i64::MAX, 0);
    for r in 0..grid.rows() {
        best = best.min((dp(grid, r, last, &mut m), r));
    }
    eprintln!("calls = {}", m.calls);
    let mut rows = vec![best.1; last + 1];
    for c in (1..=last).rev() {
        rows[c - 1] = m.links[&key(best.1, c)];
    }
    Route { cost: best.0, rows }
}
