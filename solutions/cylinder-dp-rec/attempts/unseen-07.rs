//! The cylinder, top-down. The task is in this exercise's README.md.

use puzzles::cylinder::{Cylinder, Route};

fn get_cost(
    grid: &Cylinder,
    row: usize,
    col: usize,
    saved: &mut Vec<Vec<Option<i64>>>,
    trail: &mut Vec<Vec<usize>>,
) -> i64 {
    if saved[row][col] != None {
        return saved[row][col].unwrap();
    }
    let mut minimum = 0;
    for offset in -1..2 {
        let r = (row as i64 + offset).rem_euclid(grid.rows() as i64) as usize;
        let temp = get_cost(grid, r, col - 1, saved, trail);
        if temp < minimum {
            minimum = temp;
            trail[row][col] = r;
        }
    }
    saved[row][col] = Some(minimum + grid.weight(row, col));
    return saved[row][col].unwrap();
}

/// A cheapest route from the first column to the last.
pub fn shortest_path(grid: &Cylinder) -> Route {
    let mut saved = vec![vec![None; grid.cols()]; grid.rows()];
    let mut trail = vec![vec![0; grid.cols()]; grid.rows()];
    let mut finals = Vec::new();
    for row in 0..grid.rows() {
        finals.push(get_cost(grid, row, grid.cols() - 1, &mut saved, &mut trail));
    }
    println!("finals = {:?}", finals);
    let cost = *finals.iter().min().unwrap();
    let mut row = finals.iter().position(|x| *x == cost).unwrap();
    let mut rows = Vec::new();
    let mut col = grid.cols();
    while col != 0 {
        col -= 1;
        rows.insert(0, row);
        row = trail[row][col];
    }
    Route { cost, rows }
}
