use puzzles::cylinder::{Cylinder, Route};

const INF: i64 = 999999;

struct Tables {
    memo: Vec<Vec<Option<i64>>>,
    dir: Vec<Vec<isize>>,
}

fn solve(grid: &Cylinder, t: &mut Tables, i: isize, j: usize) -> i64 {
    if i < 0 || i >= grid.rows() as isize {
        return INF;
    }
    let u = i as usize;
    if j == 0 {
        return grid.weight(u, 0);
    }
    if let Some(ans) = t.memo[u][j] {
        return ans;
    }
    let mut ans = INF;
    for d in -1..=1 {
        let sub = solve(grid, t, i + d, j - 1);
        if sub < ans {
            ans = sub;
            t.dir[u][j] = d;
        }
    }
    ans += grid.weight(u, j);
    t.memo[u][j] = Some(ans);
    ans
}

pub fn shortest_path(grid: &Cylinder) -> Route {
    let n = grid.rows();
    let m = grid.cols();
    let mut t = Tables { memo: vec![vec![None; m]; n], dir: vec![vec![0; m]; n] };
    let mut res = INF;
    let mut cur: isize = 0;
    for i in 0..n as isize {
        let sub = solve(grid, &mut t, i, m - 1);
        if sub < res { res = sub; cur = i; }
    }
    let mut out = Vec::new();
    for j in (0..m).rev() {
        out.push(cur as usize + 1);
        cur += t.dir[cur as usize][j];
    }
    out.reverse();
    Route { cost: res, rows: out }
}
