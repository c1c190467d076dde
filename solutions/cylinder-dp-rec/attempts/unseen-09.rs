//! The cylinder, top-down. The task is in this exercise's README.md.

use puzzles::cylinder::{Cylinder, Route};

fn recurse(grid: &Cylinder, row: usize, col: usize, way: &mut Vec<usize>) -> i64 {
    if col == 0 {
        return grid.weight(row, col);
    }
    let rs = [(row + grid.rows() - 1) % grid.rows(), row, (row + 1) % grid.rows()];
    let cs = [
        recurse(grid, rs[0], col - 1, way),
        recurse(grid, rs[1], col - 1, way),
        recurse(grid, rs[2], col - 1, way),
    ];
    let mut k = 0;
    for t in 1..3 {
        if cs[t] < cs[k] {
            k = t;
        }
    }
    way.push(rs[k]);
    cs[k] + grid.weight(row, col)
}

/// A cheapest route from the first column to the last.
pub fn shortest_path(grid: &Cylinder) -> Route {
    // Part 2, add the memo. Store each answer, so that each cell is solved only once.
    let mut best_cost = i64::MAX;
    let mut best_way = Vec::new();
    for row in 0..grid.rows() {
        let mut way = Vec::new();
        let c = recurse(grid, row, grid.cols() - 1, &mut way);
        way.push(row);
        if c < best_cost {
            best_cost = c;
            best_way = way;
        }
    }
    Route {
        cost: best_cost,
        rows: best_way,
    }
}
