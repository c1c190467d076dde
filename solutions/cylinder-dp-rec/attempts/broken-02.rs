use puzzles::cylinder::{Cylinder, Route};
use std::collections::HashMap;

type Cache = HashMap<(usize, usize), (i64, usize)>;

fn reach(g: &Cylinder, cell: (usize, usize), cache: &mut Cache) -> i64 {
    if cache.contains_key(&cell) { return cache[&cell].0; }
    let (y, x) = cell;
    let entry = if x == 0 {
        (g.weight(y, 0), y)
    } else {
        let above = if y == 0 { g.rows() - 1 } else { y - 1 };
        let below = if y + 1 == g.rows() { 0 } else { y + 1 };
        let mut options = Vec::new();
        options.push((reach(g, (above, x - 1), cache), above));
        options.push((reach(g, (y, x - 1), cache), y));
        options.push((reach(g, (below, x - 1), cache), below));
        options.sort();
        (options[0].0 + g.weight(y, x), options[0].1)
    };
    cache.insert(cell, entry);
    entry.0
}

/// A cheapest route from the first column to the last.
pub fn shortest_path(grid: &Cylinder) -> Route {
    let mut cache = Cache::new();
    let mut x = grid.cols() - 1;
    let (cost, mut y) = (0..grid.rows()).map(|y| (reach(grid, (y, x), &mut cache), y)).min().unwrap();

    let mut trail = vec![y];
    while x != 0 {
        y = cache[&(y, x)].1;
        trail.push(y);
        x -= 1;
    }
    Route { cost, rows: trail }
}
