//! The cylinder, top-down. The task is in this exercise's README.md.

use puzzles::cylinder::{Cylinder, Route};

fn f(g: &Cylinder, r: usize, c: usize, cache: &mut [Option<Route>]) -> Route {
    let key = r + c;
    match &cache[key] {
        Some(x) => return x.clone(),
        None => {}
    }
    let n = g.rows();
    let mut res = if c == 0 {
        Route::default()
    } else {
        let t = (r + n - 1) % n;
        let b = (r + 1).min(n - 1);
        let three = [t, r, b].map(|q| f(g, q, c - 1, cache));
        three.into_iter().min_by_key(|x| x.cost).unwrap()
    };
    res.cost += g.weight(r, c);
    res.rows.push(r);
    cache[key] = Some(res.clone());
    res
}

/// A cheapest route from the first column to the last.
pub fn shortest_path(grid: &Cylinder) -> Route {
    let mut cache = vec![None; grid.rows() * grid.cols()];
    let mut ends: Vec<Route> = vec![];
    for r in 0..grid.rows() {
        ends.push(f(grid, r, grid.cols() - 1, &mut cache));
    }
    ends.sort_by_key(|x| x.cost);
    ends.swap_remove(0)
}
