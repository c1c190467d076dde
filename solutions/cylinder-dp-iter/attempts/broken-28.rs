//! The cylinder, bottom-up. The task is in this exercise's README.md.

use puzzles::cylinder::{Cylinder, Route};

fn min3(a: i64, b: i64, c: i64) -> i64 {
    if a < b && a < c {
        return a;
    } else if b < a && b < c {
        return b;
    } else {
        return c;
    }
}

fn find_route(table: &Vec<Vec<i64>>, last_row: usize) -> Vec<usize> {
    let mut result: Vec<usize> = Vec::new();
    result.push(last_row);
    todo!()
}

/// A cheapest route from the first column to the last.
pub fn shortest_path(grid: &Cylinder) -> Route {
    // Part 1, find the cost. Make a table with the lowest cost of reaching each (row, col).
    let R = grid.rows();
    let C = grid.cols();
    let mut table = vec![vec![0; C]; R];
    for col in 0..C {
        for row in 0..R {
            if col == 0 {
                table[row][col] = grid.weight(row, col);
            } else {
                let x = table[(row + R - 1) % R][col - 1];
                let y = table[row][col - 1];
                let z = table[(row + 1) % R][col - 1];
                table[row][col] = min3(x, y, z) + grid.weight(row, col);
            }
        }
    }
    let mut cost = i64::MAX;
    let mut last_row = 0;
    for row in 0..R {
        if table[row][C - 1] < cost {
            cost = table[row][C - 1];
            last_row = row;
        }
    }
    // Part 2, find the route. Store the row that each cost came from, and follow those rows back.
    let rows = find_route(&table, last_row);
    Route { cost, rows }
}
