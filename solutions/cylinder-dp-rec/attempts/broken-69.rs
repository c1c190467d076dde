use puzzles::cylinder::{Cylinder, Route};

fn helper(grid: &Cylinder, row: i32, col: usize, memo: &mut Vec<Vec<i64>>, dirs: &mut Vec<Vec<i32>>) -> i64 {
    let n = grid.rows() as i32;
    let r = (row % n) as usize;
    if memo[r][col] != -1 {
        return memo[r][col];
    }
    let mut answer = grid.weight(r, col);
    if col > 0 {
        let mut m = i64::MAX;
        for d in [-1, 0, 1] {
            let x = helper(grid, r as i32 + d, col - 1, memo, dirs);
            if x < m {
                m = x;
                dirs[r][col] = d;
            }
        }
        answer += m;
    }
    memo[r][col] = answer;
    return answer;
}

pub fn shortest_path(grid: &Cylinder) -> Route {
    let n = grid.rows() as i32;
    let mut memo = vec![vec![0; grid.cols()]; grid.rows()];
    let mut dirs = vec![vec![0; grid.cols()]; grid.rows()];
    let mut bestCost = i64::MAX;
    let mut bestRow = 0;
    for row in 0..n {
        let x = helper(grid, row, grid.cols() - 1, &mut memo, &mut dirs);
        if x < bestCost { bestCost = x; bestRow = row; }
    }
    let mut rows = Vec::new();
    for col in (0..grid.cols()).rev() {
        rows.push(bestRow as usize);
        bestRow = (bestRow + dirs[bestRow as usize][col] + n) % n;
    }
    rows.reverse();
    return Route { cost: bestCost, rows };
}
