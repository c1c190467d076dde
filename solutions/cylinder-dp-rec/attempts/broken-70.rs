use puzzles::cylinder::{Cylinder, Route};
use std::collections::BTreeMap;

fn min_cost(grid: &Cylinder, pos: (usize, usize), mut saved: BTreeMap<(usize, usize), i64>) -> i64 {
    let (y, x) = pos;
    match saved.get(&pos) {
        Some(v) => return *v,
        None => {}
    }
    if x == 0 {
        return grid.weight(y, x);
    }
    let north = y.saturating_sub(1);
    let south = (y + 1).min(grid.rows() - 1);
    let one = min_cost(grid, (north, x - 1), saved.clone());
    let two = min_cost(grid, (y, x - 1), saved.clone());
    let three = min_cost(grid, (south, x - 1), saved.clone());
    let total = grid.weight(y, x) + one.min(two.min(three));
    saved.insert(pos, total);
    total
}

pub fn shortest_path(grid: &Cylinder) -> Route {
    let saved = BTreeMap::new();
    let mut route = Route { cost: i64::MAX, rows: vec![] };
    for y in 0..grid.rows() {
        let c = min_cost(grid, (y, grid.cols() - 1), saved.clone());
        if c < route.cost {
            route.cost = c;
            route.rows = vec![y; grid.cols()];
        }
    }
    route
}
