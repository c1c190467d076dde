use puzzles::cylinder::{Cylinder, Route};

fn reach(g: &Cylinder, r: usize, c: usize, known: &mut Vec<Vec<Option<i64>>>, via: &mut Vec<Vec<usize>>) -> i64 {
    if c == 0 {
        return 0;
    }
    if let Some(v) = known[r][c] {
        return v;
    }
    let n = g.rows();
    let mut low = i64::MAX;
    for p in [(r + n - 1) % n, r, (r + 1) % n] {
        let v = reach(g, p, c - 1, known, via);
        if v < low {
            low = v;
            via[r][c] = p;
        }
    }
    let total = low + g.weight(r, c);
    total
}

pub fn shortest_path(grid: &Cylinder) -> Route {
    let mut known = vec![vec![None; grid.cols()]; grid.rows()];
    let mut via = vec![vec![0; grid.cols()]; grid.rows()];
    let mut cost = i64::MAX;
    let mut r = 0;
    for i in 0..grid.rows() {
        let v = reach(grid, i, grid.cols() - 1, &mut known, &mut via);
        println!("row {} -> {}", i, v);
        if v < cost { cost = v; r = i; }
    }
    let mut rows = vec![];
    for c in (0..grid.cols()).rev() {
        rows.push(r);
        r = via[r][c];
    }
    rows.reverse();
    Route { cost, rows }
}
