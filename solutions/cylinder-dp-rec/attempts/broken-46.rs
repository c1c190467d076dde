//! The cylinder, top-down. The task is in this exercise's README.md.

use puzzles::cylinder::{Cylinder, Route};

type Table = Vec<Vec<Option<i64>>>;

fn get_up(row: usize, grid: &Cylinder) -> usize {
    if row == 0 {
        return grid.rows() - 1;
    }
    row - 1
}

fn get_down(row: usize, grid: &Cylinder) -> usize {
    if row + 1 > grid.rows() {
        return 0;
    }
    row + 1
}

fn get_cost(row: usize, col: usize, grid: &Cylinder, table: &mut Table) -> i64 {
    if let Some(x) = table[row][col] {
        return x;
    }
    let mut three = Vec::new();
    three.push(get_cost(get_up(row, grid), col - 1, grid, table));
    three.push(get_cost(row, col - 1, grid, table));
    three.push(get_cost(get_down(row, grid), col - 1, grid, table));
    let x = three.iter().min().unwrap() + grid.weight(row, col);
    table[row][col] = Some(x);
    x
}

fn get_rows(table: &Table) -> Vec<usize> {
    todo!()
}

/// A cheapest route from the first column to the last.
pub fn shortest_path(grid: &Cylinder) -> Route {
    let mut table: Table = vec![vec![None; grid.cols()]; grid.rows()];
    let mut costs = Vec::new();
    for row in 0..grid.rows() {
        costs.push(get_cost(row, grid.cols() - 1, grid, &mut table));
    }
    costs.sort();
    Route { cost: costs[0], rows: get_rows(&table) }
}
