//! Has the cost, and a `todo!()` for the route.
//! mistake: unfinished
//! band: 45-65

use puzzles::cylinder::{Cylinder, Route};

type Memo = Vec<Vec<Option<i64>>>;

pub fn shortest_path(grid: &Cylinder) -> Route {
    let mut memo = vec![vec![None; grid.cols()]; grid.rows()];
    let cost =
        (0..grid.rows()).map(|row| best(grid, &mut memo, row, grid.cols() - 1)).min().unwrap();
    Route { cost, rows: todo!() }
}

fn best(grid: &Cylinder, memo: &mut Memo, row: usize, col: usize) -> i64 {
    if col == 0 {
        return grid.weight(row, 0);
    }
    if let Some(known) = memo[row][col] {
        return known;
    }
    let before = touching(grid, row).into_iter().map(|from| best(grid, memo, from, col - 1)).min();
    let cost = before.unwrap() + grid.weight(row, col);
    memo[row][col] = Some(cost);
    cost
}

fn touching(grid: &Cylinder, row: usize) -> [usize; 3] {
    [grid.rows() - 1, 0, 1].map(|shift| (row + shift) % grid.rows())
}
