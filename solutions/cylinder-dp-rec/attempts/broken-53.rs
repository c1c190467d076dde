use puzzles::cylinder::{Cylinder, Route};
use std::cmp;

pub fn shortest_path(grid: &Cylinder) -> Route {
    let memo: Vec<Vec<Option<i64>>> = vec![vec![None; grid.cols()]; grid.rows()];
    let mut minCost = i64::MAX;

    for row in 0..grid.rows() {
        let c = helper(grid, row, grid.cols() - 1, memo.clone());
        minCost = cmp::min(minCost, c);
    }

    let path: Vec<usize> = Vec::new();
    return Route { cost: minCost, rows: path };
}

// recursive helper (with memoization)
fn helper(grid: &Cylinder, row: usize, col: usize, mut memo: Vec<Vec<Option<i64>>>) -> i64 {
    let n = grid.rows();
    if col == 0 {
        return grid.weight(row, col);
    }
    if memo[row][col] != None {
        return memo[row][col].unwrap();
    }

    let upRow = (row - 1) % n;
    let downRow = (row + 1) % n;
    let up = helper(grid, upRow, col - 1, memo.clone());
    let straight = helper(grid, row, col - 1, memo.clone());
    let down = helper(grid, downRow, col - 1, memo.clone());

    let result = grid.weight(row, col) + cmp::min(up, cmp::min(straight, down));
    memo[row][col] = Some(result);
    return result;
}
