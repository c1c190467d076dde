use puzzles::cylinder::{Cylinder, Route};

fn f(g: &Cylinder, i: usize, j: usize, dp: &mut Vec<Vec<i64>>) -> i64 {
    if dp[i][j] != 0 {
        return dp[i][j];
    }
    if j == 0 {
        dp[i][j] = g.weight(i, j);
        return dp[i][j];
    }
    let mut up = i - 1;
    if up < 0 {
        up = g.rows() - 1;
    }
    let mut down = i + 1;
    if down >= g.rows() {
        down = 0;
    }
    let a = f(g, up, j - 1, dp);
    let b = f(g, i, j - 1, dp);
    let c = f(g, down, j - 1, dp);
    dp[i][j] = g.weight(i, j) + a.min(b.min(c));
    dp[i][j]
}

pub fn shortest_path(grid: &Cylinder) -> Route {
    let mut dp = vec![vec![0; grid.cols()]; grid.rows()];
    let mut ans = f(grid, 0, grid.cols() - 1, &mut dp);
    for i in 1..grid.rows() {
        let x = f(grid, i, grid.cols() - 1, &mut dp);
        if x < ans {
            ans = x;
        }
    }
    println!("ans {ans}");
    let rows: Vec<usize> = todo!("part 3");
    Route { cost: ans, rows }
}
