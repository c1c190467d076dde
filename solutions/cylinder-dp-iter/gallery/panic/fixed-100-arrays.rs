//! C-style fixed 100x100 arrays of i32: panics on a larger grid and overflows on large weights.
//! mistake: 32-bit-sums, fixed-size
//! band: 40-90

use puzzles::cylinder::{Cylinder, Route};

const MAXR: usize = 100;
const MAXC: usize = 100;

pub fn shortest_path(grid: &Cylinder) -> Route {
    let mut w = [[0i32; MAXC]; MAXR];
    let mut c = [[0i32; MAXC]; MAXR];
    let mut dir = [[' '; MAXC]; MAXR];
    let nr = grid.rows();
    let nc = grid.cols();
    for i in 0..nr {
        for j in 0..nc {
            w[i][j] = grid.weight(i, j) as i32;
        }
        c[i][0] = w[i][0];
    }
    for j in 1..nc {
        for i in 0..nr {
            let u;
            let d;
            if i == 0 {
                u = c[nr - 1][j - 1];
            } else {
                u = c[i - 1][j - 1];
            }
            if i == nr - 1 {
                d = c[0][j - 1];
            } else {
                d = c[i + 1][j - 1];
            }
            c[i][j] = c[i][j - 1];
            dir[i][j] = 'S';
            if u < c[i][j] {
                c[i][j] = u;
                dir[i][j] = 'U';
            }
            if d < c[i][j] {
                c[i][j] = d;
                dir[i][j] = 'D';
            }
            c[i][j] += w[i][j];
        }
    }
    let mut k = 0;
    for i in 1..nr {
        if c[i][nc - 1] < c[k][nc - 1] {
            k = i;
        }
    }
    let total = c[k][nc - 1];
    let mut p = [0usize; MAXC];
    for j in (0..nc).rev() {
        p[j] = k;
        match dir[k][j] {
            'U' => k = (k + nr - 1) % nr,
            'D' => k = (k + 1) % nr,
            _ => {}
        }
    }
    Route { cost: total as i64, rows: p[..nc].to_vec() }
}
