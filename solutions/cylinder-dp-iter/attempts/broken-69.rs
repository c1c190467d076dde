use puzzles::cylinder::{Cylinder, Route};

// gives back (value, row)
fn smallest(a: (i64, usize), b: (i64, usize), c: (i64, usize)) -> (i64, usize) {
    if a.0 < b.0 && a.0 < c.0 {
        a
    } else if b.0 < a.0 && b.0 < c.0 {
        b
    } else {
        c
    }
}

pub fn shortest_path(grid: &Cylinder) -> Route {
    let R = grid.rows();
    let C = grid.cols();
    let mut costs = vec![0i64; R * C];
    let mut back = vec![0usize; R * C];
    for x in 0..C {
        for y in 0..R {
            costs[y * C + x] = grid.weight(y, x);
            if x == 0 { continue; }
            let u = (y + R - 1) % R;
            let d = (y + 1) % R;
            let (v, from) = smallest((costs[u * C + x - 1], u), (costs[y * C + x - 1], y), (costs[d * C + x - 1], d));
            costs[y * C + x] += v;
            back[y * C + x] = from;
        }
    }
    let (cost, mut y) = (0..R).map(|y| (costs[y * C + C - 1], y)).min().unwrap();
    let mut rows = Vec::new();
    for x in (0..C).rev() {
        rows.insert(0, y);
        y = back[y * C + x];
    }
    Route { cost: cost, rows: rows }
}
