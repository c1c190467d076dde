//! The cylinder, bottom-up. The task is in this exercise's README.md.

use puzzles::cylinder::{Cylinder, Route};

/// A cheapest route from the first column to the last.
pub fn shortest_path(grid: &Cylinder) -> Route {
    let n = grid.rows();
    let m = grid.cols();
    let mut dp: Vec<Vec<i32>> = vec![vec![0; m]; n];
    let mut parent: Vec<Vec<usize>> = vec![vec![0; m]; n];

    for i in 0..n {
        dp[i][0] = grid.weight(i, 0) as i32;
    }
    for j in 1..m {
        for i in 0..n {
            let up = (i + n - 1) % n;
            let down = (i + 1) % n;
            let mut p = i;
            if dp[up][j-1] < dp[p][j-1] {
                p = up;
            }
            if dp[down][j-1] < dp[p][j-1] {
                p = down;
            }
            dp[i][j] = dp[p][j-1] + grid.weight(i, j) as i32;
            parent[i][j] = p;
        }
    }

    let mut end = 0;
    for i in 0..n {
        if dp[i][m-1] < dp[end][m-1] {
            end = i;
        }
    }
    let mut path = Vec::new();
    let mut cur = end;
    for j in (0..m).rev() {
        path.push(cur);
        cur = parent[cur][j];
    }
    return Route { cost: dp[end][m-1] as i64, rows: path };
}
