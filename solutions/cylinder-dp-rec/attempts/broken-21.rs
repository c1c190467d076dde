use puzzles::cylinder::{Cylinder, Route};

struct Search {
    current: Vec<usize>,
    record: i64,
    record_rows: Vec<usize>,
}

fn dfs(g: &Cylinder, s: &mut Search, r: usize, c: usize, acc: i64) {
    let acc = acc + g.weight(r, c);
    if acc >= s.record {
        return;
    }
    s.current.push(r);
    if c == g.cols() - 1 {
        s.record = acc;
        s.record_rows = s.current.clone();
        return;
    }
    let n = g.rows();
    dfs(g, s, (r + n - 1) % n, c + 1, acc);
    dfs(g, s, r, c + 1, acc);
    dfs(g, s, (r + 1) % n, c + 1, acc);
    s.current.pop();
}

pub fn shortest_path(grid: &Cylinder) -> Route {
    let mut s = Search { current: vec![], record: i64::MAX, record_rows: vec![] };
    for r in 0..grid.rows() {
        dfs(grid, &mut s, r, 0, 0);
    }
    Route { cost: s.record, rows: s.record_rows }
}
