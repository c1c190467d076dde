//! A table with unsigned modulo for the wrap and 100000 for infinity.
//! mistake: row-above-zero, infinity-too-small
//! band: 40-90

use puzzles::cylinder::{Cylinder, Route};

const INF: i64 = 100000;
pub fn shortest_path(g: &Cylinder) -> Route {
    let (n, m) = (g.rows(), g.cols());
    let mut d = vec![vec![INF; m]; n];
    let mut from = vec![vec![0; m]; n];
    for i in 0..n {
        d[i][0] = g.weight(i, 0);
    }
    for j in 1..m {
        for i in 0..n {
            for p in [i.wrapping_sub(1) % n, i, (i + 1) % n] {
                let v = d[p][j - 1] + g.weight(i, j);
                if v < d[i][j] {
                    d[i][j] = v;
                    from[i][j] = p;
                }
            }
        }
    }
    let (mut cost, mut r) = (INF, 0);
    for i in 0..n {
        if d[i][m - 1] < cost {
            cost = d[i][m - 1];
            r = i;
        }
    }
    let mut rows = vec![0; m];
    for j in (0..m).rev() {
        rows[j] = r;
        r = from[r][j];
    }
    Route { cost, rows }
}
