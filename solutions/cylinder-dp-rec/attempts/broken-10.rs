use puzzles::cylinder::{Cylinder, Route};
use std::collections::HashMap;

fn travel(grid: &Cylinder, row: usize, col: usize, so_far: i64, memo: &mut HashMap<(usize, usize), i64>) -> i64 {
    if let Some(found) = memo.get(&(row, col)) {
        return *found;
    }
    let paid = so_far + grid.weight(row, col);
    if col == 0 {
        return paid;
    }
    let top = if row == 0 { grid.rows() - 1 } else { row - 1 };
    let bottom = (row + 1) % grid.rows();
    let mut result = travel(grid, top, col - 1, paid, memo);
    result = result.min(travel(grid, row, col - 1, paid, memo));
    result = result.min(travel(grid, bottom, col - 1, paid, memo));
    memo.insert((row, col), result);
    result
}

fn pick_row(grid: &Cylinder, col: usize) -> usize {
    let mut choice = 0;
    for row in 0..grid.rows() {
        if grid.weight(row, col) < grid.weight(choice, col) {
            choice = row;
        }
    }
    choice
}

pub fn shortest_path(grid: &Cylinder) -> Route {
    let mut memo = HashMap::new();
    let mut cost = i64::MAX;
    for row in 0..grid.rows() {
        cost = cost.min(travel(grid, row, grid.cols() - 1, 0, &mut memo));
    }
    let rows = (0..grid.cols()).map(|c| pick_row(grid, c)).collect();
    Route { cost, rows }
}
