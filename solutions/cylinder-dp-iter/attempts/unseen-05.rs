//! The cylinder, bottom-up. The task is in this exercise's README.md.

use puzzles::cylinder::{Cylinder, Route};

/// A cheapest route from the first column to the last.
pub fn shortest_path(grid: &Cylinder) -> Route {
    // Part 1, find the cost. Make a table with the lowest cost of reaching each (row, col).
    let len = grid.rows();
    let mut best: Vec<i64> = (0..len).map(|r| grid.weight(r, 0)).collect();

    for c in 1..grid.cols() {
        for r in 0..len {
            let options = [best[(r + len - 1) % len], best[r], best[(r + 1) % len]];
            let smallest = options.iter().min().unwrap();
            best[r] = smallest + grid.weight(r, c);
        }
    }
    let cost = *best.iter().min().unwrap();
    println!("cost is {}", cost);

    // Part 2, find the route. Store the row that each cost came from, and follow those rows back.
    let rows = find_route(grid, &best);
    Route { cost, rows }
}

fn find_route(grid: &Cylinder, best: &Vec<i64>) -> Vec<usize> {
    let mut out: Vec<usize> = Vec::new();
    todo!("route")
}
