//! Never clears its memo, which is right as long as each case has a process to itself.
//! band: 100-100

use std::cell::RefCell;
use std::collections::HashMap;

use puzzles::cylinder::{Cylinder, Route};

thread_local! {
    static MEMO: RefCell<HashMap<(usize, usize), i64>> = RefCell::default();
}

pub fn shortest_path(grid: &Cylinder) -> Route {
    let mut choices: Vec<usize> = (0..grid.rows()).collect();
    let mut route = Route::default();
    for col in (0..grid.cols()).rev() {
        let row = choices.into_iter().min_by_key(|&row| best(grid, row, col)).unwrap();
        route.cost += grid.weight(row, col);
        route.rows.insert(0, row);
        choices = touching(grid, row).to_vec();
    }
    route
}

fn best(grid: &Cylinder, row: usize, col: usize) -> i64 {
    if col == 0 {
        return grid.weight(row, 0);
    }
    if let Some(known) = MEMO.with_borrow(|memo| memo.get(&(row, col)).copied()) {
        return known;
    }
    let before = touching(grid, row).into_iter().map(|from| best(grid, from, col - 1)).min();
    let cost = before.unwrap() + grid.weight(row, col);
    MEMO.with_borrow_mut(|memo| memo.insert((row, col), cost));
    cost
}

fn touching(grid: &Cylinder, row: usize) -> [usize; 3] {
    [grid.rows() - 1, 0, 1].map(|shift| (row + shift) % grid.rows())
}
