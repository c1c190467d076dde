//! The cylinder, bottom-up. The task is in this exercise's README.md.

use puzzles::cylinder::{Cylinder, Route};

/// A cheapest route from the first column to the last.
pub fn shortest_path(grid: &Cylinder) -> Route {
    let n = grid.rows();
    let m = grid.cols();
    let mut dp = vec![vec![0i64; m]; n];
    let mut came = vec![vec![0usize; m]; n];

    for i in 0..n {
        dp[i][0] = grid.weight(i, 0);
    }

    for i in 0..n {
        for j in 1..m {
            let mut b = i;
            for k in [(i + n - 1) % n, (i + 1) % n] {
                if dp[k][j - 1] < dp[b][j - 1] {
                    b = k;
                }
            }
            dp[i][j] = dp[b][j - 1] + grid.weight(i, j);
            came[i][j] = b;
        }
    }

    let mut r = 0;
    for i in 0..n {
        if dp[i][m - 1] < dp[r][m - 1] {
            r = i;
        }
    }
    let cost = dp[r][m - 1];
    let mut rows = Vec::new();
    for j in (0..m).rev() {
        rows.push(r);
        r = came[r][j];
    }
    Route { cost, rows }
}
