use puzzles::cylinder::{Cylinder, Route};
use std::collections::HashMap;

pub fn shortest_path(grid: &Cylinder) -> Route {
    // (row, col) -> (cost, previous row)
    let mut map: HashMap<(usize, usize), (i64, usize)> = HashMap::new();
    let rs = grid.rows();
    let cs = grid.cols();
    for r in 0..rs {
        map.insert((r, 0), (grid.weight(r, 0), r));
    }
    let mut c = 1;
    while c <= cs {
        for r in 0..rs {
            let mut three = vec![];
            for p in [r + rs - 1, r, r + 1] {
                three.push((map[&(p % rs, c - 1)].0, p % rs));
            }
            three.sort();
            map.insert((r, c), (three[0].0 + grid.weight(r, c), three[0].1));
        }
        c += 1;
    }
    let mut ends: Vec<(i64, usize)> = (0..rs).map(|r| (map[&(r, cs - 1)].0, r)).collect();
    ends.sort();
    let mut out = Route::default();
    out.cost = ends[0].0;
    let mut r = ends[0].1;
    for c in (0..cs).rev() {
        out.rows.push(r);
        r = map[&(r, c)].1;
    }
    out.rows.reverse();
    out
}
