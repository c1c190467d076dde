//! The cylinder, bottom-up. The task is in this exercise's README.md.

use puzzles::cylinder::{Cylinder, Route};

/// A cheapest route from the first column to the last.
pub fn shortest_path(grid: &Cylinder) -> Route {
    // Part 1, find the cost. Make a table with the lowest cost of reaching each (row, col).
    let mut my_table: Vec<Vec<i64>> = Vec::new();
    for row in 0..grid.rows() {
        let mut v = Vec::new();
        v.push(grid.weight(row, 0));
        my_table.push(v);
    }
    //   Order your loops so that each entry is filled before it is read.
    for col in 1..grid.cols() {
        for row in 0..grid.rows() {
            let mut top = grid.rows() - 1;
            if row != 0 {
                top = row - 1;
            }
            let mut bottom = row + 1;
            if bottom == grid.rows() {
                bottom = 0;
            }
            let one = grid.weight(top, col - 1);
            let two = grid.weight(row, col - 1);
            let three = grid.weight(bottom, col - 1);
            let value = one.min(two).min(three) + grid.weight(row, col);
            my_table[row].push(value);
        }
    }
    println!("{:?}", my_table);
    //   Look at each cell of the last column. Return `Route { cost, rows: Vec::new() }` for now.
    // Part 2, find the route. Store the row that each cost came from, and follow those rows back.
    todo!("cross a cylinder of {} rows and {} columns", grid.rows(), grid.cols())
}
