//! The cylinder, bottom-up. The task is in this exercise's README.md.

use puzzles::cylinder::{Cylinder, Route};

/// I go from the right so the route comes out in order
pub fn shortest_path(grid: &Cylinder) -> Route {
    let h = grid.rows();
    let w = grid.cols();
    let mut togo = vec![vec![i64::MAX; w]; h];
    let mut next = vec![vec![0; w]; h];

    for r in 0..h {
        togo[r][w - 1] = grid.weight(r, w - 1);
    }
    for c in (0..w - 1).rev() {
        for r in 0..h {
            for k in 0..2 {
                let nr = (r + h + k - 1) % h;
                let t = togo[nr][c + 1] + grid.weight(r, c);
                if t < togo[r][c] {
                    togo[r][c] = t;
                    next[r][c] = nr;
                }
            }
        }
    }

    let mut start = 0;
    for r in 1..h {
        if grid.weight(r, 0) < grid.weight(start, 0) {
            start = r;
        }
    }

    let mut rows = vec![start];
    for c in 0..w - 1 {
        let here = rows[c];
        rows.push(next[here][c]);
    }
    // dbg!(&rows);
    Route { cost: togo[start][0], rows }
}
