use puzzles::cylinder::{Cylinder, Route};

const INF: i64 = 0x3f3f3f3f;

pub fn shortest_path(grid: &Cylinder) -> Route {
    let n = grid.rows(); let m = grid.cols();
    // ll f[N+2][M+1]
    let mut f = vec![vec![INF; m + 1]; n + 2];
    let mut g = vec![vec![0; m + 1]; n + 2];
    for i in 1..=n { f[i][0] = 0; }
    for j in 1..=m {
        for i in 1..=n {
            for k in i - 1..=i + 1 {
                let t = f[k][j - 1] + grid.weight(i - 1, j - 1);
                if t < f[i][j] { f[i][j] = t; g[i][j] = k; }
            }
        }
    }
    let mut ans = INF; let mut p = 1;
    for i in 1..=n {
        if f[i][m] < ans { ans = f[i][m]; p = i; }
    }
    let mut stk = vec![];
    for j in (1..=m).rev() {
        stk.push(p);
        p = g[p][j];
    }
    let mut res = vec![];
    while let Some(t) = stk.pop() { res.push(t); }
    Route { cost: ans, rows: res }
}
