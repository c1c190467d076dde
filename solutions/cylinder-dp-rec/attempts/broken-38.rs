use puzzles::cylinder::{Cylinder, Route};

fn search(g: &Cylinder, r: usize, c: usize, so_far: i64, saved: &mut Vec<Vec<Option<(i64, Vec<usize>)>>>) -> (i64, Vec<usize>) {
    if let Some(s) = &saved[r][c] {
        return s.clone();
    }
    let paid = so_far + g.weight(r, c);
    if c == 0 {
        return (paid, vec![r]);
    }
    let k = g.rows();
    let mut top = search(g, (r + k - 1) % k, c - 1, paid, saved);
    let mid = search(g, r, c - 1, paid, saved);
    let bot = search(g, (r + 1) % k, c - 1, paid, saved);
    if mid.0 < top.0 {
        top = mid;
    }
    if bot.0 < top.0 {
        top = bot;
    }
    top.1.push(r);
    saved[r][c] = Some(top.clone());
    top
}

pub fn shortest_path(grid: &Cylinder) -> Route {
    let mut saved = vec![vec![None; grid.cols()]; grid.rows()];
    let mut record = 1000000;
    let mut record_rows = Vec::new();
    for r in 0..grid.rows() {
        let (s, v) = search(grid, r, grid.cols() - 1, 0, &mut saved);
        eprintln!("end {} -> {}", r, s);
        if s < record {
            record = s;
            record_rows = v;
        }
    }
    Route { cost: record, rows: record_rows }
}
