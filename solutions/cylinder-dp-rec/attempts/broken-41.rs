//! The cylinder, top-down. The task is in this exercise's README.md.

use puzzles::cylinder::{Cylinder, Route};

fn solve_cell(grid: &Cylinder, memo: &Vec<Vec<(i64, usize)>>, row: usize, col: usize) -> (i64, usize) {
    if col == 0 {
        return (grid.weight(row, 0), 0);
    }
    let n = grid.rows();
    let mut src = row;
    for other in [(row + 1) % n, (row + n - 1) % n] {
        if memo[other][col - 1].0 < memo[src][col - 1].0 {
            src = other;
        }
    }
    (memo[src][col - 1].0 + grid.weight(row, col), src)
}

/// A cheapest route from the first column to the last.
pub fn shortest_path(grid: &Cylinder) -> Route {
    let mut memo = vec![vec![(0, 0); grid.cols()]; grid.rows()];
    for col in 0..grid.cols() {
        for row in 0..grid.rows() {
            memo[row][col] = solve_cell(grid, &memo, row, col);
        }
    }

    let lc = grid.cols() - 1;
    let mut row = (0..grid.rows()).min_by_key(|r| grid.weight(*r, lc)).unwrap();
    let cost = memo[row][lc].0;
    let mut rows: Vec<usize> = Vec::new();
    for col in (0..grid.cols()).rev() {
        rows.push(row);
        row = memo[row][col].1;
    }
    rows.reverse();
    Route { cost, rows }
}
