use puzzles::cylinder::{Cylinder, Route};
use std::cmp::min;
use std::collections::HashMap;

fn wrap_around(r: i32, n: i32) -> i32 {
    if r == -1 {
        return n - 1;
    }
    if r == n {
        return 0;
    }
    r
}

fn min_cost(grid: &Cylinder, r: i32, c: i32, table: &mut HashMap<i32, i64>) -> i64 {
    let n = grid.rows() as i32;
    let r = wrap_around(r, n);
    let w = grid.weight(r as usize, c as usize);
    if c == 0 {
        return w;
    }
    if let Some(old) = table.get(&c) {
        return *old;
    }
    let diag1 = min_cost(grid, r - 1, c - 1, table);
    let flat = min_cost(grid, r, c - 1, table);
    let diag2 = min_cost(grid, r + 1, c - 1, table);
    let res = w + min(min(diag1, diag2), flat);
    table.insert(c, res);
    res
}

pub fn shortest_path(grid: &Cylinder) -> Route {
    let mut table = HashMap::new();
    let end = grid.cols() as i32;
    let mut all = vec![];
    for r in 0..grid.rows() {
        all.push(min_cost(grid, r as i32, end, &mut table));
    }
    all.sort();
    let rows = vec![0; grid.cols()];
    Route { cost: all[0], rows }
}
