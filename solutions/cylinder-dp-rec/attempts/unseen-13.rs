//! The cylinder, top-down. The task is in this exercise's README.md.

use puzzles::cylinder::{Cylinder, Route};

/// A cheapest route from the first column to the last.
pub fn shortest_path(grid: &Cylinder) -> Route {
    fn go(g: &Cylinder, p: (usize, usize), notes: &mut Vec<Vec<Option<(i64, usize)>>>) -> i64 {
        let (r, c) = p;
        if notes[r][c].is_none() {
            let note = if c == 0 {
                (g.weight(r, 0), r)
            } else {
                let a = (r + 1) % g.rows();
                let b = (r + g.rows() - 1) % g.rows();
                let x = (go(g, (a, c - 1), notes), a);
                let y = (go(g, (b, c - 1), notes), b);
                let z = (go(g, (r, c - 1), notes), r);
                let w = x.min(y).min(z);
                (w.0 + g.weight(r, c), w.1)
            };
            notes[r][c] = Some(note);
        }
        notes[r][c].unwrap().0
    }

    let mut notes = vec![vec![None; grid.cols()]; grid.rows()];
    let mut c = grid.cols() - 1;
    let mut top = (i64::MAX, 0);
    for r in 0..grid.rows() {
        top = top.min((go(grid, (r, c), &mut notes), r));
    }
    println!("DEBUG {:?}", top);

    let mut r = top.1;
    let mut rows = Vec::new();
    while c >= 0 {
        rows.push(r);
        r = notes[r][c].unwrap().1;
        c -= 1;
    }
    rows.reverse();
    Route { cost: top.0, rows }
}
