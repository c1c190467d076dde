use puzzles::cylinder::{Cylinder, Route};
use std::collections::BTreeMap;

fn f(x: usize, y: usize, g: &Cylinder, dp: &mut BTreeMap<(usize, usize), i64>) -> i64 {
    if x == 0 { return g.weight(y, 0); }
    if let Some(&v) = dp.get(&(x, y)) { return v; }
    let n = g.rows();
    let v = f(x - 1, y, g, dp).min(f(x - 1, (y + 1) % n, g, dp)).min(f(x - 1, (y + n - 1) % n, g, dp));
    let v = v + g.weight(x, y);
    dp.insert((x, y), v);
    v
}

pub fn shortest_path(grid: &Cylinder) -> Route {
    let n = grid.rows();
    let m = grid.cols();
    let mut dp = BTreeMap::new();
    let mut y = (0..n).min_by_key(|&y| f(m - 1, y, grid, &mut dp)).unwrap();
    let ans = f(m - 1, y, grid, &mut dp);
    let mut p = vec![y];
    for x in (0..m - 1).rev() {
        y = [y, (y + 1) % n, (y + n - 1) % n].into_iter().min_by_key(|&t| f(x, t, grid, &mut dp)).unwrap();
        p.push(y);
    }
    p.reverse();
    Route { cost: ans, rows: p }
}
