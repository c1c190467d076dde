//! Cheapest routes by Dijkstra's algorithm, under the true rules or altered ones.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::Grid;

/// The cost of a cell that no route reaches.
pub const UNREACHED: i64 = i64::MAX;

/// Whether a route may move from one row to another that touches it, among so many rows.
pub type MayMove = fn(usize, usize, usize) -> bool;
pub const ANY_MOVE: MayMove = |_, _, _| true;
pub const NO_WRAP: MayMove = |from, to, _| from.abs_diff(to) <= 1;

/// The rows that touch this one, in the order that breaks ties: up, same, down.
pub fn touching(grid: &Grid, row: usize) -> [usize; 3] {
    let last = grid.rows() - 1;
    [if row == 0 { last } else { row - 1 }, row, if row == last { 0 } else { row + 1 }]
}

pub fn solve(grid: &Grid) -> Vec<i64> {
    let costs = true_costs(grid);
    let last = grid.cols() - 1;
    let exit = (0..grid.rows()).min_by_key(|&row| costs[(row, last)]).expect("a grid has a row");
    let rows = path_to(&costs, exit, last).into_iter().map(|row| row as i64);
    [costs[(exit, last)]].into_iter().chain(rows).collect()
}

pub fn least_cost(grid: &Grid, may_move: MayMove) -> i64 {
    least_exit(&costs(grid, 0..grid.rows(), may_move))
}

/// The least cost in a table's last column.
pub fn least_exit(costs: &Grid) -> i64 {
    (0..costs.rows()).map(|row| costs[(row, costs.cols() - 1)]).min().expect("a grid has a row")
}

/// The least cost of reaching each cell.
pub fn true_costs(grid: &Grid) -> Grid {
    costs(grid, 0..grid.rows(), ANY_MOVE)
}

pub fn costs(grid: &Grid, starts: std::ops::Range<usize>, may_move: MayMove) -> Grid {
    // Routes to one column are equally long, so adding the same to every weight is fair.
    let added = grid.cells().iter().min().expect("a grid has a cell").wrapping_neg();
    let mut costs = grid.map(|_| UNREACHED);
    let mut queue = BinaryHeap::new();
    for row in starts {
        costs[(row, 0)] = grid[(row, 0)];
        queue.push(Reverse((grid[(row, 0)], row, 0)));
    }
    while let Some(Reverse((_, from, col))) = queue.pop() {
        for row in touching(grid, from) {
            // A cell costs the same from any side, so its first visit is its cheapest.
            if col + 1 < grid.cols()
                && costs[(row, col + 1)] == UNREACHED
                && may_move(from, row, grid.rows())
            {
                let cost = costs[(from, col)] + grid[(row, col + 1)];
                costs[(row, col + 1)] = cost;
                queue.push(Reverse((cost + added * (col as i64 + 1), row, col + 1)));
            }
        }
    }
    costs
}

pub fn path_to(costs: &Grid, row: usize, col: usize) -> Vec<usize> {
    let mut rows = vec![row; col + 1];
    for col in (0..col).rev() {
        rows[col] = touching(costs, rows[col + 1])
            .into_iter()
            .min_by_key(|&row| costs[(row, col)])
            .expect("three rows touch");
    }
    rows
}
