//! The cylinder, bottom-up. The task is in this exercise's README.md.

use puzzles::cylinder::{Cylinder, Route};

/// A cheapest route from the first column to the last.
pub fn shortest_path(grid: &Cylinder) -> Route {
    let numRows = grid.rows();
    let numCols = grid.cols();
    let mut arr = vec![vec![0i64; numCols]; numRows];
    for a in 0..numRows {
        arr[a][0] = grid.weight(0, 0);
    }
    for b in 1..numCols {
        for a in 0..numRows {
            let me = grid.weight(a, b);
            let x = arr[(a + numRows - 1) % numRows][b - 1] + me;
            let y = arr[a][b - 1] + me;
            let z = arr[(a + 1) % numRows][b - 1] + me;
            if x < arr[a][b] { arr[a][b] = x; }
            if y < arr[a][b] { arr[a][b] = y; }
            if z < arr[a][b] { arr[a][b] = z; }
        }
    }
    if numCols < 8 { println!("{:?}", arr); }
    let cost = *arr[numRows - 1].iter().min().unwrap();
    // Part 2, find the route. Store the row that each cost came from, and follow those rows back.
    Route { cost, rows: Vec::new() }
}
