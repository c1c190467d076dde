use puzzles::cylinder::{Cylinder, Route};

fn helper(grid: &Cylinder, row: usize, col: usize, memo: &mut Vec<i64>) -> i64 {
    // TODO memo
    if col == 0 {
        grid.weight(row, 0)
    } else {
        let straight = helper(grid, row, col - 1, memo);
        // let up = helper(grid, row - 1, col - 1, memo);
        // let down = helper(grid, row + 1, col - 1, memo);
        straight + grid.weight(row, col)
    }
}

/// A cheapest route from the first column to the last.
pub fn shortest_path(grid: &Cylinder) -> Route {
    let mut memo: Vec<i64> = Vec::new();
    let mut totals = Vec::new();
    let mut i = 0;
    while i < grid.rows() {
        totals.push((helper(grid, i, grid.cols() - 1, &mut memo), i));
        i = i + 1;
    }
    totals.sort();
    println!("{:?}", totals[0]);
    Route {
        cost: totals[0].0,
        rows: vec![totals[0].1; grid.rows()],
    }
}
