use puzzles::cylinder::{Cylinder, Route};

const UNKNOWN: i64 = i64::MIN;

fn f(i: usize, j: usize, g: &Cylinder, dp: &mut Vec<Vec<i64>>) -> i64 {
    if dp[i][j] != UNKNOWN { return dp[i][j]; }
    if j == 0 {
        dp[i][j] = g.weight(i, j);
    } else {
        let n = g.rows();
        let a = f((i + n - 1) % n, j - 1, g, dp);
        let b = f(i, j, g, dp);
        let c = f((i + 1) % n, j - 1, g, dp);
        dp[i][j] = g.weight(i, j) + a.min(b).min(c);
    }
    dp[i][j]
}

pub fn shortest_path(grid: &Cylinder) -> Route {
    let mut dp = vec![vec![UNKNOWN; grid.cols()]; grid.rows()];
    let mut cost = i64::MAX;
    for i in 0..grid.rows() - 1 {
        let x = f(i, grid.cols() - 1, grid, &mut dp);
        println!("row {i}: {x}");
        cost = cost.min(x);
    }
    Route { cost, rows: Vec::new() }
}
