use puzzles::cylinder::{Cylinder, Route};

pub fn shortest_path(grid: &Cylinder) -> Route {
    let h = grid.rows();
    let w = grid.cols();
    let mut dp = vec![vec![0i64; w]; h];
    let mut came = vec![vec![0usize; w]; h];
    for i in 0..h { dp[i][0] = grid.weight(i, 0); }

    for i in 0..h {
        for j in 1..w {
            let mut b = i;
            for k in [(i + h - 1) % h, (i + 1) % h] {
                if dp[k][j - 1] < dp[b][j - 1] { b = k; }
            }
            dp[i][j] = dp[b][j - 1] + grid.weight(i, j);
            came[i][j] = b;
        }
    }
    let mut r = (0..h).min_by_key(|&i| dp[i][w - 1]).unwrap();
    let cost = dp[r][w - 1];
    let mut rows = vec![];
    for j in (0..w).rev() {
        rows.push(r);
        r = came[r][j];
    }
    Route { cost, rows }
}
