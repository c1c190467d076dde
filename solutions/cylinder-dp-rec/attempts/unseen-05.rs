//! The cylinder, top-down. The task is in this exercise's README.md.

use puzzles::cylinder::{Cylinder, Route};

fn best_route(grid: &Cylinder, row: usize, col: usize, memo: &mut Vec<Option<Route>>) -> Route {
    let key = row * grid.cols() + col;
    if memo[key].is_some() {
        return memo[key].clone().unwrap();
    }

    let mut route = Route::default();
    if col > 0 {
        let over = if row == 0 { grid.rows() - 1 } else { row - 1 };
        let under = if row == grid.rows() - 1 { 0 } else { row + 1 };
        let one = best_route(grid, over, col - 1, &mut memo.clone());
        let two = best_route(grid, row, col - 1, &mut memo.clone());
        let three = best_route(grid, under, col - 1, &mut memo.clone());
        route = one;
        if two.cost < route.cost {
            route = two;
        }
        if three.cost < route.cost {
            route = three;
        }
    }
    route.cost += grid.weight(row, col);
    route.rows.push(row);
    memo[key] = Some(route.clone());
    route
}

/// A cheapest route from the first column to the last.
pub fn shortest_path(grid: &Cylinder) -> Route {
    let mut memo = vec![None; grid.rows() * grid.cols()];
    let answer = best_route(grid, 0, grid.cols() - 1, &mut memo);
    // println!("{:?}", answer);
    answer
}
