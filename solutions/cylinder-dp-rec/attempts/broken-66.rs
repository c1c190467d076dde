use puzzles::cylinder::{Cylinder, Route};
use std::collections::HashMap;

type Cache = HashMap<(usize, usize), Route>;

fn solve(grid: &Cylinder, row: usize, col: usize, cache: &mut Cache) -> Route {
    if cache.contains_key(&(row, col)) {
        return cache[&(row, col)].clone();
    }
    if col == 0 {
        return Route { cost: grid.weight(row, 0), rows: vec![row] };
    }
    let top = if row == 0 { grid.rows() - 1 } else { row - 1 };
    let bottom = (row + 1) % grid.rows();

    let mut res = solve(grid, top, col - 1, cache);
    let mid = solve(grid, row, col - 1, cache);
    let low = solve(grid, bottom, col - 1, cache);
    if mid.cost < res.cost { res = mid; }
    if low.cost < res.cost { res = low; }

    res.cost += grid.weight(row, col);
    res.rows.insert(0, row);
    cache.insert((col, row), res.clone());
    res
}

pub fn shortest_path(grid: &Cylinder) -> Route {
    let mut cache = Cache::new();
    let mut all = Vec::new();
    for row in 0..grid.rows() {
        all.push(solve(grid, row, grid.cols() - 1, &mut cache));
    }
    all.into_iter().min_by_key(|r| r.cost).unwrap()
}
