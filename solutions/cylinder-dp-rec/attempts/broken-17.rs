use puzzles::cylinder::{Cylinder, Route};
use std::collections::HashMap;

// def go(r, c): returns (cost, path)
fn go(r: i32, c: i32, grid: &Cylinder, lru: &mut HashMap<(i32, i32), (i64, Vec<usize>)>) -> (i64, Vec<usize>) {
    let r = r.rem_euclid(grid.rows() as i32);
    if let Some(hit) = lru.get(&(r, c)) {
        return hit.clone();
    }
    let w = grid.weight(r as usize, c as usize);
    if c == 0 {
        return (w, vec![r as usize]);
    }
    let candidates = vec![
        go(r - 1, c - 1, grid, lru),
        go(r, c - 1, grid, lru),
        go(r + 1, c, grid, lru),
    ];
    let (total, mut path) = candidates.into_iter().min_by_key(|t| t.0).unwrap();
    path.push(r as usize);
    lru.insert((r, c), (total + w, path.clone()));
    (total + w, path)
}

pub fn shortest_path(grid: &Cylinder) -> Route {
    let mut lru = HashMap::new();
    let c = grid.cols() as i32 - 1;
    let mut best_cost = i64::MAX;
    let mut best_row = 0;
    for r in 0..grid.rows() as i32 {
        let (total, _) = go(r, c, grid, &mut lru);
        if total < best_cost {
            best_cost = total;
        }
    }
    let (_, path) = go(best_row, c, grid, &mut lru);
    Route { cost: best_cost, rows: path }
}
