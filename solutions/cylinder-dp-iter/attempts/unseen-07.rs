//! The cylinder, bottom-up. The task is in this exercise's README.md.

use puzzles::cylinder::{Cylinder, Route};

/// A cheapest route from the first column to the last.
pub fn shortest_path(grid: &Cylinder) -> Route {
    let R = grid.rows();
    let C = grid.cols();
    let mut a = vec![vec![(0i64, 0usize); C]; R];
    a[0][0] = (grid.weight(0, 0), 0);

    let mut j = 1;
    while j < C {
        let mut i = 0;
        while i < R {
            let u = (i + R - 1) % R;
            let d = (i + 1) % R;
            let mut v = vec![(a[u][j - 1].0, u), (a[i][j - 1].0, i), (a[d][j - 1].0, d)];
            v.sort();
            a[i][j] = (v[0].0 + grid.weight(i, j), v[0].1);
            i += 1;
        }
        j += 1;
    }

    let finish = R - 1;
    let cost = a[finish][C - 1].0;

    let mut rows = vec![0; C];
    rows[C - 1] = finish;
    for j in (1..C).rev() {
        rows[j - 1] = a[rows[j]][j].1;
    }
    // dbg!(&rows);
    Route { cost: cost, rows: rows }
}
