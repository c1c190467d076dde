//! The costs that known wrong methods give.

use super::mistakes::*;
use super::oracle::{self, ANY_STEP, MayStep, least_cost, least_exit};
use crate::{Grid, Mistake};

/// The moves that a table may allow, the right ones first.
pub const MOVES: [(Option<Mistake>, MayStep); 7] = [
    (None, ANY_STEP),
    (Some(NO_WRAP), oracle::NO_WRAP),
    (Some(HALF_WRAP), |from, to, _| to <= from + 1),
    (Some(HALF_WRAP), |from, to, _| from <= to + 1),
    (Some(MISSING_MOVE), |from, to, rows| to == from || to == (from + 1) % rows),
    (Some(MISSING_MOVE), |from, to, rows| to == from || from == (to + 1) % rows),
    (Some(MISSING_MOVE), |from, to, rows| to != from || rows == 1),
];

pub type Variant = (Mistake, fn(&Grid) -> i64);

/// The method with one other slip in it.
pub const SLIPS: [Variant; 11] = [
    (FIXED_START, |grid| least_exit(&oracle::costs(grid, 0..1, ANY_STEP))),
    (FIXED_START, |grid| least_exit(&oracle::costs(grid, grid.rows() - 1..grid.rows(), ANY_STEP))),
    (ROW_BY_ROW, |grid| least_cost(grid, |from, to, _| from <= to)),
    (ROW_BY_ROW, |grid| row_by_row(grid, |_, _| 0)),
    (ROW_BY_ROW, |grid| row_by_row(grid, |_, weight| weight)),
    (ROW_BY_ROW, |grid| row_by_row(grid, |col, weight| if col == 0 { weight } else { 0 })),
    (ROW_BY_ROW, |grid| {
        row_by_row(grid, |col, weight| if col == 0 { weight } else { oracle::UNREACHED })
    }),
    (ROW_BY_ROW, |grid| {
        row_by_row(&grid.mirrored(), |col, weight| if col == 0 { weight } else { 0 })
    }),
    (DEAREST, |grid| -least_cost(&grid.map(|weight| -weight), ANY_STEP)),
    (COLUMN_LEFT_OUT, |grid| least_cost(&without_first_column(grid), ANY_STEP)),
    (COLUMN_LEFT_OUT, |grid| least_cost(&without_first_column(&grid.mirrored()), ANY_STEP)),
];

/// No method at all.
pub const GUESSES: [Variant; 4] = [
    (STRAIGHT, |grid| least_cost(grid, |from, to, _| from == to)),
    (STRAIGHT, |grid| (0..grid.cols()).map(|col| grid[(0, col)]).sum()),
    (COLUMN_MINIMA, |grid| (0..grid.cols()).map(|col| lightest(grid, col)).sum()),
    (FIRST_COLUMN_ONLY, |grid| lightest(grid, 0)),
];

/// Whether any guess, or any greedy walk from either side, finds a route of this cost.
pub fn some_guess_gives(grid: &Grid, cost: i64) -> bool {
    let greedy_gives = |grid: &Grid| {
        [ANY_STEP, oracle::NO_WRAP]
            .into_iter()
            .any(|may_step| greedy_costs(grid, may_step).contains(&cost))
    };
    greedy_gives(grid)
        || greedy_gives(&grid.mirrored())
        || GUESSES.iter().any(|(_, guess)| guess(grid) == cost)
}

/// The cost of every walk that always takes a lightest next cell, from any row.
pub fn greedy_costs(grid: &Grid, may_step: MayStep) -> Vec<i64> {
    let mut walks: Vec<(usize, i64)> = (0..grid.rows()).map(|row| (row, grid[(row, 0)])).collect();
    for col in 1..grid.cols() {
        let mut longer = Vec::new();
        for (from, cost) in walks {
            let choices = oracle::touching(grid, from)
                .into_iter()
                .filter(|&to| may_step(from, to, grid.rows()));
            let least = choices
                .clone()
                .map(|to| grid[(to, col)])
                .min()
                .expect("a walk may stay in its row");
            longer.extend(
                choices.filter(|&to| grid[(to, col)] == least).map(|to| (to, cost + least)),
            );
        }
        longer.sort_unstable();
        longer.dedup();
        walks = longer;
    }
    walks.into_iter().map(|(_, cost)| cost).collect()
}

fn lightest(grid: &Grid, col: usize) -> i64 {
    (0..grid.rows()).map(|row| grid[(row, col)]).min().expect("a grid has a row")
}

fn without_first_column(grid: &Grid) -> Grid {
    Grid::from_fn(grid.rows(), grid.cols(), |row, col| if col == 0 { 0 } else { grid[(row, col)] })
}

/// The answer of a table that starts as `unfilled(col, weight)` and is filled in the wrong order.
fn row_by_row(grid: &Grid, unfilled: fn(usize, i64) -> i64) -> i64 {
    let mut table =
        Grid::from_fn(grid.rows(), grid.cols(), |row, col| unfilled(col, grid[(row, col)]));
    for row in 0..grid.rows() {
        table[(row, 0)] = grid[(row, 0)];
        for col in 1..grid.cols() {
            let [up, same, down] = oracle::touching(grid, row).map(|from| table[(from, col - 1)]);
            table[(row, col)] = grid[(row, col)] + up.min(same).min(down);
        }
    }
    least_exit(&table)
}
