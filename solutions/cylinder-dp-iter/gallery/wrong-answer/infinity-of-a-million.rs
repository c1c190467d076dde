//! Starts each minimum from a million. Its route is then legal, but not the cheapest.
//! mistake: infinity-too-small
//! band: 75-95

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
            let (mut k, mut least) = (y, 1000000);
            for near in [(y + h - 1) % h, y, (y + 1) % h] {
                if total[x - 1][near] < least {
                    least = total[x - 1][near];
                    k = near;
                }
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
    let mut rows = Vec::new();
    for x in (0..w).rev() {
        rows.insert(0, y);
        y = came[x][y];
    }
    Route { cost, rows }
}
