//! The cylinder, bottom-up. The task is in this exercise's README.md.

use puzzles::cylinder::{Cylinder, Route};

/// A cheapest route from the first column to the last.
pub fn shortest_path(grid: &Cylinder) -> Route {
    let (rows, cols) = (grid.rows(), grid.cols());
    let at = |r: usize, c: usize| r * rows + c;
    let mut acc = vec![0_i64; rows * cols];
    let mut back = vec![0_usize; rows * cols];

    for r in 0..rows {
        acc[at(r, 0)] = grid.weight(r, 0);
    }
    for c in 1..cols {
        for r in 0..rows {
            let mut pick = r;
            for k in [rows - 1, 1] {
                let q = (r + k) % rows;
                if acc[at(q, c - 1)] < acc[at(pick, c - 1)] {
                    pick = q;
                }
            }
            back[at(r, c)] = pick;
            acc[at(r, c)] = acc[at(pick, c - 1)] + grid.weight(r, c);
        }
    }

    let mut e = 0;
    for r in 1..rows {
        if acc[at(r, cols - 1)] > acc[at(e, cols - 1)] {
            e = r;
        }
    }
    let cost = acc[at(e, cols - 1)];

    let mut v = Vec::with_capacity(cols);
    for c in (1..cols).rev() {
        v.push(e);
        e = back[at(e, c)];
    }
    v.reverse();
    Route { cost, rows: v }
}
