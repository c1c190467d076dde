//! Calls itself for the same column.
//! mistake: endless-recursion
//! band: 45-65

use puzzles::cylinder::{Cylinder, Route};

type Memo = Vec<Vec<Option<i64>>>;

pub fn shortest_path(grid: &Cylinder) -> Route {
    let mut memo = vec![vec![None; grid.cols()]; grid.rows()];
    let mut choices: Vec<usize> = (0..grid.rows()).collect();
    let mut route = Route::default();
    for col in (0..grid.cols()).rev() {
        let row = choices.into_iter().min_by_key(|&row| best(grid, &mut memo, row, col)).unwrap();
        route.cost += grid.weight(row, col);
        route.rows.insert(0, row);
        choices = touching(grid, row).to_vec();
    }
    route
}

fn best(grid: &Cylinder, memo: &mut Memo, row: usize, col: usize) -> i64 {
    if col == 0 {
        return grid.weight(row, 0);
    }
    if let Some(known) = memo[row][col] {
        return known;
    }
    let before = touching(grid, row).into_iter().map(|from| best(grid, memo, from, col)).min();
    let cost = before.unwrap() + grid.weight(row, col);
    memo[row][col] = Some(cost);
    cost
}

fn touching(grid: &Cylinder, row: usize) -> [usize; 3] {
    [grid.rows() - 1, 0, 1].map(|shift| (row + shift) % grid.rows())
}
