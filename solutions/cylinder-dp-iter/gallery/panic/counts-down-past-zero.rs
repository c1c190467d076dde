//! Tests a `usize` for being at least 0.
//! mistake: below-zero
//! band: 45-65

use puzzles::cylinder::{Cylinder, Route};

pub fn shortest_path(grid: &Cylinder) -> Route {
    let h = grid.rows();
    let w = grid.cols();
    let mut total = vec![vec![0i64; h]; w];
    let mut came = vec![vec![0usize; h]; w];
    for y in 0..h {
        total[0][y] = grid.weight(y, 0);
    }
    for x in 1..w {
        for y in 0..h {
            let mut k = y;
            if total[x - 1][(y + 1) % h] < total[x - 1][k] {
                k = (y + 1) % h;
            }
            if total[x - 1][(y + h - 1) % h] < total[x - 1][k] {
                k = (y + h - 1) % h;
            }
            total[x][y] = total[x - 1][k] + grid.weight(y, x);
            came[x][y] = k;
        }
    }
    let mut y = 0;
    for other in 1..h {
        if total[w - 1][other] < total[w - 1][y] {
            y = other;
        }
    }
    let cost = total[w - 1][y];
    let mut rows = vec![0; w];
    let mut x = w - 1;
    while x >= 0 {
        rows[x] = y;
        y = came[x][y];
        x = x - 1;
    }
    Route { cost, rows }
}
