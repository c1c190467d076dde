//! Takes the largest of three, and then reads past the table. Only a recording shows its method.
//! mistake: out-of-bounds
//! band: 20-45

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
            if total[x - 1][(y + 1) % h] > total[x - 1][k] {
                k = (y + 1) % h;
            }
            if total[x - 1][(y + h - 1) % h] > total[x - 1][k] {
                k = (y + h - 1) % h;
            }
            total[x][y] = total[x - 1][k] + grid.weight(y, x);
            came[x][y] = k;
        }
    }
    let cost = total[w].iter().copied().fold(0, |sum, cost| sum + cost);
    Route { cost, rows: came[w].clone() }
}
