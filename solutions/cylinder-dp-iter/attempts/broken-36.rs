//! The cylinder, bottom-up. The task is in this exercise's README.md.

use puzzles::cylinder::{Cylinder, Route};

/// A cheapest route from the first column to the last.
pub fn shortest_path(grid: &Cylinder) -> Route {
    let mut table = vec![0; grid.cols()];
    let mut rows = Vec::new();
    let mut which = 0;
    for col in 0..grid.cols() {
        let mut smallest = grid.weight(0, col);
        for row in 1..grid.rows() {
            if grid.weight(row, col) < smallest {
                smallest = grid.weight(row, col);
                which = row;
            }
        }
        table[col] = smallest;
        rows.push(which);
        println!("col {} took {}", col, smallest);
    }
    let cost: i64 = table.iter().sum();
    Route { cost, rows }
}
