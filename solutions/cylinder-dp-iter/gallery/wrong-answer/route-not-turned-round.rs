//! Traces the route back and forgets to reverse it; i32 sums.
//! mistake: rows-reversed, 32-bit-sums
//! band: 40-90

use puzzles::cylinder::{Cylinder, Route};
use std::collections::HashMap;

pub fn shortest_path(grid: &Cylinder) -> Route {
    let r = grid.rows() as i32;
    let c = grid.cols() as i32;
    let mut dist: HashMap<(i32, i32), i32> = HashMap::new();
    let mut came: HashMap<(i32, i32), i32> = HashMap::new();
    for j in 0..c {
        for i in 0..r {
            let w = grid.weight(i as usize, j as usize) as i32;
            if j == 0 {
                dist.insert((i, j), w);
                continue;
            }
            let mut p = i;
            for q in [(i - 1 + r) % r, (i + 1) % r] {
                if dist[&(q, j - 1)] < dist[&(p, j - 1)] {
                    p = q;
                }
            }
            dist.insert((i, j), dist[&(p, j - 1)] + w);
            came.insert((i, j), p);
        }
    }
    let mut i = (0..r).min_by_key(|i| dist[&(*i, c - 1)]).unwrap();
    let mut route = Route { cost: dist[&(i, c - 1)] as i64, rows: vec![i as usize] };
    let mut j = c - 1;
    while came.contains_key(&(i, j)) {
        i = came[&(i, j)];
        j -= 1;
        route.rows.push(i as usize);
    }
    route
}
