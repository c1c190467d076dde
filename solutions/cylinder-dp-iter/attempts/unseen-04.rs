use puzzles::cylinder::{Cylinder, Route};

pub fn shortest_path(grid: &Cylinder) -> Route {
    let nr = grid.rows() as i32;
    let nc = grid.cols() as i32;
    let idx = |r: i32, c: i32| (r * nc + c) as usize;
    let mut costs = vec![i64::MAX; (nr * nc) as usize];
    let mut parent = vec![-1; (nr * nc) as usize];

    for r in 0..nr {
        costs[idx(r, 0)] = grid.weight(r as usize, 0);
    }
    for c in 1..nc {
        for r in 0..nr {
            let w = grid.weight(r as usize, c as usize);
            for d in -1..=1 {
                let p = r + d;
                if p < 0 || p >= nr {
                    continue;
                }
                if costs[idx(p, c - 1)] + w < costs[idx(r, c)] {
                    costs[idx(r, c)] = costs[idx(p, c - 1)] + w;
                    parent[idx(r, c)] = p;
                }
            }
        }
    }

    let mut end = 0;
    for r in 1..nr {
        if costs[idx(r, nc - 1)] < costs[idx(end, nc - 1)] {
            end = r;
        }
    }
    println!("best row {end}");

    let mut path = vec![0; nc as usize];
    let mut c = nc - 1;
    let mut r = end;
    while c >= 0 {
        path[c as usize] = r as usize;
        r = parent[idx(r, c)];
    }
    Route {
        cost: costs[idx(end, nc - 1)],
        rows: path,
    }
}
