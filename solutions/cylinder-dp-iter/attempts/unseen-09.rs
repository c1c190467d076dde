//! The cylinder, bottom-up. The task is in this exercise's README.md.

use puzzles::cylinder::{Cylinder, Route};

/// A cheapest route from the first column to the last.
pub fn shortest_path(grid: &Cylinder) -> Route {
    let ys = grid.rows();
    let xs = grid.cols();
    eprintln!("grid {} x {}", ys, xs);

    // sums[x][y], back[x][y]
    let mut sums: Vec<Vec<Option<i64>>> = vec![vec![None; ys]; xs];
    let mut back: Vec<Vec<Option<usize>>> = vec![vec![None; ys]; xs];

    for x in 0..xs {
        for y in 0..ys {
            let here = grid.weight(x, y);
            if x == 0 {
                sums[x][y] = Some(here);
            } else {
                let source = [y + ys - 1, y, y + 1]
                    .iter()
                    .map(|p| p % ys)
                    .min_by_key(|p| sums[x - 1][*p].unwrap())
                    .unwrap();
                sums[x][y] = Some(sums[x - 1][source].unwrap() + here);
                back[x][y] = Some(source);
            }
        }
    }

    let mut y = (0..ys).min_by_key(|p| sums[xs - 1][*p]).unwrap();
    let cost = sums[xs - 1][y].unwrap();
    let mut rows = vec![y];
    let mut x = xs - 1;
    while let Some(p) = back[x][y] {
        rows.push(p);
        y = p;
        x -= 1;
    }
    rows.reverse();
    Route { cost, rows }
}
