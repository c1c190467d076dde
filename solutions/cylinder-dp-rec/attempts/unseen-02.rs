use puzzles::cylinder::{Cylinder, Route};
use std::collections::HashMap;

type Cache = HashMap<(usize, usize), (i64, usize)>;

pub fn shortest_path(grid: &Cylinder) -> Route {
    let mut cache: Cache = HashMap::new();
    let last_col = grid.cols() - 1;
    let mut results = Vec::new();
    for start in 0..grid.rows() {
        results.push((cheapest(grid, start, last_col, &mut cache), start));
    }
    results.sort();
    println!("cache has {} entries", cache.len());

    let (cost, mut current) = results[0];
    let mut path = vec![current];
    for col in (1..=last_col).rev() {
        current = cache[&(current, col)].1;
        path.push(current);
    }
    Route { cost, rows: path }
}

fn cheapest(grid: &Cylinder, row: usize, col: usize, cache: &mut Cache) -> i64 {
    if col == 0 {
        return 0;
    }
    if cache.contains_key(&(row, col)) {
        return cache[&(row, col)].0;
    }
    let n = grid.rows();
    let mut winner = (i64::MAX, 0);
    for prev in [(row + n - 1) % n, row, (row + 1) % n] {
        let c = cheapest(grid, prev, col - 1, cache);
        if c < winner.0 {
            winner = (c, prev);
        }
    }
    winner.0 += grid.weight(row, col);
    cache.insert((row, col), winner);
    winner.0
}
