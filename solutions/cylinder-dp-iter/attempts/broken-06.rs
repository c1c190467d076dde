use puzzles::cylinder::{Cylinder, Route};

pub fn shortest_path(grid: &Cylinder) -> Route {
    let (nr, nc) = (grid.rows(), grid.cols());
    let ix = |r: usize, c: usize| r * nc + c;
    let mut acc = vec![0_i64; nr * nc];
    let mut pre = vec![0_usize; nr * nc];

    for c in 1..nc {
        for r in 0..nr {
            let u = if r > 0 { r - 1 } else { nr - 1 };
            let d = if r < nr - 1 { r + 1 } else { 0 };
            let mut p = r;
            if acc[ix(u, c - 1)] < acc[ix(p, c - 1)] {
                p = u;
            } else if acc[ix(d, c - 1)] < acc[ix(p, c - 1)] {
                p = d;
            }
            pre[ix(r, c)] = p;
            acc[ix(r, c)] = acc[ix(p, c - 1)] + grid.weight(r, c);
        }
    }

    let mut rows = vec![0; nc];
    for r in 0..nr {
        if acc[ix(r, nc - 1)] < acc[ix(rows[nc - 1], nc - 1)] { rows[nc - 1] = r }
    }
    let mut c = nc - 1;
    while c > 0 {
        rows[c - 1] = pre[ix(rows[c], c)];
        c -= 1;
    }
    Route { cost: acc[ix(rows[nc - 1], nc - 1)], rows }
}
