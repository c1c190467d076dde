//! The cylinder, bottom-up. The task is in this exercise's README.md.

use puzzles::cylinder::{Cylinder, Route};

fn around(r: usize, h: usize) -> [usize; 3] {
    let a = r.wrapping_sub(1) % h;
    let b = r.wrapping_add(1) % h;
    [a, r, b]
}

/// A cheapest route from the first column to the last.
pub fn shortest_path(grid: &Cylinder) -> Route {
    let h = grid.rows();
    let mut columns: Vec<Vec<(i64, usize)>> = Vec::new();
    let first = (0..h).map(|r| (grid.weight(r, 0), r)).collect();
    columns.push(first);

    for c in 1..grid.cols() {
        let mut this = Vec::new();
        for r in 0..h {
            let left = &columns[c - 1];
            let k = around(r, h).into_iter().min_by_key(|k| left[*k].0).unwrap();
            this.push((left[k].0 + grid.weight(r, c), k));
        }
        columns.push(this);
    }

    let last = columns.last().unwrap();
    let mut r = (0..h).min_by_key(|k| last[*k].0).unwrap();
    let cost = last[r].0;
    let mut rows = vec![];
    while let Some(column) = columns.pop() {
        rows.insert(0, r);
        r = column[r].1;
    }
    Route { cost, rows }
}
