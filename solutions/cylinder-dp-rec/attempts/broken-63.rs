use puzzles::cylinder::{Cylinder, Route};
use std::collections::HashMap;

// returns (cost, path)
fn rec(grid: &Cylinder, i: usize, j: usize, saved: &mut HashMap<usize, (i64, u64)>) -> (i64, u64) {
    if j == 0 {
        return (grid.weight(i, j), i as u64);
    }
    let key = i * 1000 + j;
    if let Some(s) = saved.get(&key) {
        return *s;
    }
    let n = grid.rows();
    let above = rec(grid, if i == 0 { n - 1 } else { i - 1 }, j - 1, saved);
    let beside = rec(grid, i, j - 1, saved);
    let below = rec(grid, if i == n - 1 { 0 } else { i + 1 }, j - 1, saved);

    let mut take = above;
    if beside.0 < above.0 {
        take = beside;
    }
    if below.0 < above.0 {
        take = below;
    }
    let out = (take.0 + grid.weight(i, j), take.1 * 10 + i as u64);
    saved.insert(key, out);
    out
}

pub fn shortest_path(grid: &Cylinder) -> Route {
    let mut saved = HashMap::new();
    let (cost, mut digits) = rec(grid, 0, grid.cols() - 1, &mut saved);
    println!("{} {}", cost, digits);

    let mut rows = Vec::new();
    for _ in 0..grid.cols() {
        rows.insert(0, (digits % 10) as usize);
        digits /= 10;
    }
    Route { cost, rows }
}
