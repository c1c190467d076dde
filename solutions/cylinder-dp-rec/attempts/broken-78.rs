use puzzles::cylinder::{Cylinder, Route};

// flat vec, the TA said its faster than vec of vec
fn idx(g: &Cylinder, r: usize, c: usize) -> usize {
    r * g.rows() + c
}

fn best(g: &Cylinder, r: usize, c: usize, tbl: &mut Vec<Option<(i64, usize)>>) -> i64 {
    if let Some((v, _)) = tbl[idx(g, r, c)] { return v; }
    let mut pair = (0, 0);
    if c > 0 {
        let a = (r + g.rows() - 1) % g.rows();
        let b = (r + 1) % g.rows();
        pair = (best(g, a, c - 1, tbl), a);
        pair = pair.min((best(g, r, c - 1, tbl), r));
        pair = pair.min((best(g, b, c - 1, tbl), b));
    }
    pair.0 += g.weight(r, c);
    tbl[idx(g, r, c)] = Some(pair);
    pair.0
}

pub fn shortest_path(grid: &Cylinder) -> Route {
    let mut tbl = vec![None; grid.rows() * grid.cols()];
    let mut top = (i64::MAX, 0);
    for r in 0..grid.rows() {
        top = top.min((best(grid, r, grid.cols() - 1, &mut tbl), r));
    }
    let mut rows = vec![top.1; grid.cols()];
    for c in (1..grid.cols()).rev() {
        rows[c - 1] = tbl[idx(grid, rows[c], c)].unwrap().1;
    }
    eprintln!("DEBUG cost={}", top.0);
    Route { cost: top.0, rows }
}
