use puzzles::cylinder::{Cylinder, Route};
use std::collections::HashMap;

fn findPath(grid: &Cylinder, i: usize, j: usize, mut memo: HashMap<(usize, usize), (i64, String)>) -> (i64, String) {
    if memo.contains_key(&(i, j)) {
        return memo.get(&(i, j)).unwrap().clone();
    }
    if j == 0 {
        return (grid.weight(i, j), i.to_string());
    }
    let rowCount = grid.rows();
    let up = findPath(grid, (i + rowCount - 1) % rowCount, j - 1, memo.clone());
    let left = findPath(grid, i, j - 1, memo.clone());
    let down = findPath(grid, (i + 1) % rowCount, j - 1, memo.clone());

    let minimum;
    if up.0 < left.0 && up.0 < down.0 {
        minimum = up;
    }
    else if left.0 < up.0 && left.0 < down.0 {
        minimum = left;
    }
    else {
        minimum = down;
    }
    let newCost = minimum.0 + grid.weight(i, j);
    let newPath = minimum.1 + &i.to_string();
    memo.insert((i, j), (newCost, newPath.clone()));
    return (newCost, newPath);
}

pub fn shortest_path(grid: &Cylinder) -> Route {
    let memo = HashMap::new();
    let mut bestCost = i64::MAX;
    let mut bestPath = String::new();
    for i in 0..grid.rows() {
        let result = findPath(grid, i, grid.cols() - 1, memo.clone());
        if result.0 < bestCost {
            bestCost = result.0;
            bestPath = result.1;
        }
    }
    let rows = bestPath.bytes().map(|b| (b - b'0') as usize).collect();
    return Route { cost: bestCost, rows: rows };
}
