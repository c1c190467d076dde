//! The cylinder, top-down. The task is in this exercise's README.md.

use puzzles::cylinder::{Cylinder, Route};

fn best_to(grid: &Cylinder, row: usize, col: usize, memo: &mut Vec<Vec<Option<Route>>>) -> Route {
    if memo[row][col].is_some() {
        return memo[row][col].clone().unwrap();
    }
    if col == 0 {
        return Route { cost: grid.weight(row, col), rows: vec![row] };
    }
    let up = best_to(grid, (row + grid.rows() - 1) % grid.rows(), col - 1, memo);
    let mid = best_to(grid, row, col - 1, memo);
    let down = best_to(grid, (row + 1) % grid.rows(), col - 1, memo);

    let mut winner;
    if up.cost < mid.cost && up.cost < down.cost {
        winner = up;
    } else if mid.cost < up.cost && mid.cost < down.cost {
        winner = mid;
    } else {
        winner = down;
    }
    winner.cost += grid.weight(row, col);
    winner.rows.push(row);
    winner
}

/// A cheapest route from the first column to the last.
pub fn shortest_path(grid: &Cylinder) -> Route {
    let mut memo = vec![vec![None; grid.cols()]; grid.rows()];
    let mut answer = best_to(grid, 0, grid.cols() - 1, &mut memo);
    for row in 1..grid.rows() {
        let attempt = best_to(grid, row, grid.cols() - 1, &mut memo);
        // println!("{} {:?}", row, attempt);
        if attempt.cost < answer.cost {
            answer = attempt;
        }
    }
    answer
}
