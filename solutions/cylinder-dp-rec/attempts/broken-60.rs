use puzzles::cylinder::{Cylinder, Route};
use std::collections::HashMap;

fn explore(
    grid: &Cylinder,
    row: i64,
    col: usize,
    so_far: i64,
    path: &mut Vec<usize>,
    memo: &mut HashMap<(i64, usize), i64>,
) -> i64 {
    if row < 0 || row >= grid.rows() as i64 {
        return i64::MAX;
    }
    if let Some(x) = memo.get(&(row, col)) {
        return *x;
    }
    let now = so_far + grid.weight(row as usize, col);
    if col == 0 {
        return now;
    }

    let one = explore(grid, row - 1, col - 1, now, path, memo);
    let two = explore(grid, row, col - 1, now, path, memo);
    let three = explore(grid, row + 1, col - 1, now, path, memo);
    let least = one.min(two).min(three);

    path.push(row as usize);
    memo.insert((row, col), least);
    least
}

pub fn shortest_path(grid: &Cylinder) -> Route {
    let mut memo = HashMap::new();
    let mut path = Vec::new();
    let mut cost = i64::MAX;
    for r in 0..grid.rows() {
        cost = cost.min(explore(grid, r as i64, grid.cols() - 1, 0, &mut path, &mut memo));
    }
    path.truncate(grid.cols());
    Route { cost, rows: path }
}
