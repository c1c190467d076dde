use std::collections::HashMap;
use puzzles::cylinder::{Cylinder, Route};

type Cache = HashMap<(usize, usize), Route>;

/// best route that finishes at (row, col)
fn best_to(grid: &Cylinder, row: usize, col: usize, cache: &mut Cache) -> Route {
    if cache.contains_key(&(row, col)) {
        return cache[&(row, col)].clone();
    }

    let mut answer = Route { cost: 0, rows: Vec::new() };
    if col > 0 {
        let height = grid.rows();
        let upper = best_to(grid, (row + height - 1) % height, col - 1, cache);
        let same = best_to(grid, row, col - 1, cache);
        let lower = best_to(grid, (row + 1) % height, col - 1, cache);
        answer = upper;
        if same.cost < answer.cost { answer = same; }
        if lower.cost < answer.cost { answer = lower; }
    }
    answer.cost += grid.weight(row, col);
    answer.rows.push(row);

    cache.insert((col, row), answer.clone());
    answer
}

pub fn shortest_path(grid: &Cylinder) -> Route {
    let mut cache = Cache::new();
    let mut all = Vec::new();
    for row in 0..grid.rows() - 1 {
        all.push(best_to(grid, row, grid.cols() - 1, &mut cache));
    }
    all.sort_by_key(|r| r.cost);
    all.remove(0)
}
