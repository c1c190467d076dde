//! The cylinder, bottom-up. The task is in this exercise's README.md.

use puzzles::cylinder::{Cylinder, Route};

/// A cheapest route from the first column to the last.
pub fn shortest_path(grid: &Cylinder) -> Route {
    // Part 1, find the cost. Make a table with the lowest cost of reaching each (row, col).
    //   In which column does a cell need no other cell? Which cells can a route come from?
    let mut matrix = vec![vec![0; grid.cols()]; grid.rows()];
    let bottom = grid.rows() - 1;
    for i in 0..grid.rows() {
        for j in 0..grid.cols() {
            matrix[i][j] = grid.weight(i, j);
        }
    }

    for j in 1..grid.cols() {
        for i in 0..grid.rows() {
            let before = if i == 0 { bottom } else { i - 1 };
            let after = if i == bottom { 0 } else { i + 1 };
            let mut small = matrix[i][j - 1];
            small = small.min(matrix[before][j]);
            small = small.min(matrix[after][j]);
            matrix[i][j] += small;
        }
    }

    let mut cost = 0;
    for j in 0..grid.cols() {
        let mut small = matrix[0][j];
        for i in 0..grid.rows() {
            if matrix[i][j] < small {
                small = matrix[i][j];
            }
        }
        cost += small;
    }

    // Part 2, find the route. Store the row that each cost came from, and follow those rows back.
    let rows = Vec::new();
    Route { cost, rows }
}
