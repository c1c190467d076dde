use puzzles::cylinder::{Cylinder, Route};

fn cheapest(g: &Cylinder, r: usize, c: usize, memo: &mut Vec<Vec<Option<i64>>>, from: &mut Vec<Vec<usize>>) -> i64 {
    if c == 0 {
        return 0;
    }
    if let Some(v) = memo[r][c] {
        return v;
    }
    let n = g.rows();
    let mut best = i64::MAX;
    for p in [(r + n - 1) % n, r, (r + 1) % n] {
        let v = cheapest(g, p, c - 1, memo, from);
        if v < best {
            best = v;
            from[r][c] = p;
        }
    }
    best + g.weight(r, c)
}

pub fn shortest_path(grid: &Cylinder) -> Route {
    let mut memo = vec![vec![None; grid.cols()]; grid.rows()];
    let mut from = vec![vec![0; grid.cols()]; grid.rows()];
    let (cost, mut r) = (0..grid.rows())
        .map(|r| (cheapest(grid, r, grid.cols() - 1, &mut memo, &mut from), r))
        .min().unwrap();
    let mut rows = vec![];
    for c in (0..grid.cols()).rev() {
        rows.insert(0, r);
        r = from[r][c];
    }
    Route { cost, rows }
}
