//! Has a slip on top of unfinished work.
//! mistake: cost-too-low, route-missing
//! band: 30-55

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
    let mut answer = 0;
    for y in 0..h {
        answer = answer.min(total[w - 1][y]);
    }
    Route { cost: answer, rows: vec![] } // TODO rows
}
