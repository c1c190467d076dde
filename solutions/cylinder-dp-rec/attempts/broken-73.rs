use puzzles::cylinder::{Cylinder, Route};

pub fn shortest_path(grid: &Cylinder) -> Route {
    fn lowest(grid: &Cylinder, r: usize, c: usize, notes: &mut [Option<i64>], trail: &mut Vec<usize>) -> i64 {
        if let Some(x) = notes[c] {
            return x;
        }
        let mut x = grid.weight(r, c);
        if c >= 1 {
            let n = grid.rows();
            let u = lowest(grid, (r + n - 1) % n, c - 1, notes, trail);
            let s = lowest(grid, r, c - 1, notes, trail);
            let d = lowest(grid, (r + 1) % n, c - 1, notes, trail);
            x += *[u, s, d].iter().min().unwrap();
        }
        trail.push(r);
        notes[c] = Some(x);
        x
    }

    let mut notes = vec![None; grid.cols()];
    let mut trail = Vec::new();
    let mut results = Vec::new();
    for r in 0..grid.rows() {
        results.push(lowest(grid, r, grid.cols() - 1, &mut notes, &mut trail));
    }
    results.sort();
    Route { cost: results[0], rows: trail }
}
