//! The cylinder mistakes that have a name, and the answers that some of them give.

use crate::oracle::{self, ANY_MOVE, MayMove, least_cost, least_exit};
use problem::{Grid, Mistake};

pub const NO_MEMO: Mistake = Mistake::new(
    "no-memo",
    "Each new column makes your code do several times more work. That happens when the same cells are solved again and again. Do you store each result, and look for it before you work it out again?",
);

pub const MEMO_REMADE: Mistake = Mistake::new(
    "memo-made-again",
    "Your code makes a new memo while it works, so it solves the same cells again. A cell's cost is the same for every route that needs it. Make one memo, before the first call.",
);

pub const ZERO_SENTINEL: Mistake = Mistake::new(
    "zero-sentinel",
    "Your memo works until a cost is 0, and then your code becomes very slow. Does 0 also mean \"not known yet\"? Use `Option` for that.",
);

pub const SENTINEL: Mistake = Mistake::new(
    "sentinel-collision",
    "Your memo stops working when the costs have one special value. Does that value, such as -1, also mean \"not known yet\"? Any number can be a cost, so use `Option`.",
);

pub const ROW_ABOVE_ZERO: Mistake = Mistake::new(
    "row-above-zero",
    "Your code goes below 0 when it looks for a neighbour, and a `usize` cannot do that. Is it the row above row 0? That is the last row: add `rows` first, then subtract 1, then take the remainder.",
);

pub const ROW_BELOW_LAST: Mistake = Mistake::new(
    "row-below-last",
    "Your code reads one place after the last row. On a cylinder, the row after the last one is row 0.",
);

pub const INFINITY_OVERFLOWS: Mistake = Mistake::new(
    "infinity-overflows",
    "A sum becomes too large for its type, even with small weights. Do you add a weight to a cell that still holds your \"infinity\"? Fill each cell before you read it.",
);

pub const SUMS_IN_32_BITS: Mistake = Mistake::new(
    "32-bit-sums",
    "Your code fails when a sum is above 2,147,483,647 or below -2,147,483,648. Do you keep costs in an `i32`? Use `i64` everywhere.",
);

pub const SMALL_INFINITY: Mistake = Mistake::new(
    "infinity-too-small",
    "Your code fails when the costs are large. When you look for the smallest cost, do you start from a number that a real cost can reach? Start from `i64::MAX`, or from the first cost.",
);

pub const NEGATIVE_WEIGHTS: Mistake = Mistake::new(
    "negative-weights",
    "Your code fails when a weight is 0 or negative. Does it expect that a cost is above 0, or that a cost always grows along a route?",
);

pub const ROWS_REVERSED: Mistake = Mistake::new(
    "rows-reversed",
    "Your routes are backwards. If you collect the rows from the last column to the first, reverse them at the end.",
);

pub const ROWS_FROM_ONE: Mistake =
    Mistake::new("rows-from-one", "Each row in your routes is 1 too high. Rows count from 0.");

pub const DIGIT_STRING: Mistake = Mistake::new(
    "route-as-digits",
    "Your routes are wrong when a row number has two digits. Do you keep the route as a string of digits? Use a `Vec<usize>`.",
);

pub const ROUTE_LENGTH: Mistake = Mistake::new(
    "route-length",
    "Your cost is right, but your route can have the wrong length. A route has one row for each column, including the first column and the last.",
);

pub const ROUTE_MISMATCH: Mistake = Mistake::new(
    "route-mismatch",
    "Your cost is right, but your route does not always have that cost. Start at the best row of the last column. Then, in each column, go back to the row that gave that cell its cost.",
);

pub const NO_WRAP: Mistake = Mistake::new(
    "no-wraparound",
    "Your costs are right only for routes that never cross the top or bottom edge. Are row 0 and the last row neighbours in your code?",
);

pub const HALF_WRAP: Mistake = Mistake::new(
    "one-way-wraparound",
    "Your routes cross the edge in only one direction. Row 0 must lead to the last row, and the last row must lead to row 0.",
);

pub const MISSING_MOVE: Mistake = Mistake::new(
    "missing-move",
    "Your routes never make one of the three moves. Do you try all three: up, the same row, and down?",
);

pub const FIXED_START: Mistake = Mistake::new(
    "fixed-start-row",
    "Your routes all start in the same row. A route may start in any row of the first column.",
);

pub const ROW_BY_ROW: Mistake = Mistake::new(
    "filled-row-by-row",
    "Your code seems to fill its table row by row, so it reads cells that are not filled yet. Finish each column before you start the next one.",
);

pub const MOST_EXPENSIVE: Mistake = Mistake::new(
    "dearest-route",
    "You find the most expensive route, not the cheapest. Is a comparison the wrong way round?",
);

pub const COLUMN_LEFT_OUT: Mistake = Mistake::new(
    "column-left-out",
    "Your costs leave out the first or the last column. Check your base case and the ends of your loops.",
);

pub const GREEDY: Mistake = Mistake::new(
    "greedy",
    "Your code always moves to the next cell with the smallest weight. But a larger weight now can make the whole route cheaper. Compare the costs of whole routes, not single weights.",
);

pub const WRONG_EXIT: Mistake = Mistake::new(
    "wrong-exit-row",
    "The row that you pick at the end is not always the cheapest. Compare every row of the finished column with the best so far.",
);

pub const BROKEN_MINIMUM: Mistake = Mistake::guessed(
    "broken-minimum",
    "Your code does not always choose the cheapest of the three cells. Check that it looks at the right three cells. Then try your comparison by hand, in every order and with two equal costs.",
);

pub const UNFINISHED: Mistake = Mistake::new(
    "unfinished",
    "Your code reached a `todo!()`. If only the route is left to do, return `rows: Vec::new()` for now. Right costs earn points without the route.",
);

pub const NO_BASE_CASE: Mistake = Mistake::guessed(
    "no-base-case",
    "Your code crashes on every grid, even with only one column. The calls must start inside the grid, and must stop at the end column without calling for another. Check both.",
);

pub const ROUTE_MISSING: Mistake = Mistake::new(
    "route-missing",
    "Your route is empty. With each cost, store the row that it came from. Then follow those rows back from the best cell of the last column.",
);

pub const COST_MISADDED: Mistake = Mistake::new(
    "cost-misadded",
    "Your routes are the cheapest, but the cost that you give is not their sum. Is a cell added twice, or left out?",
);

pub const COST_TOO_LOW: Mistake = Mistake::new(
    "cost-too-low",
    "Some of your costs are lower than the cost of any route. Do you leave out a weight, start a minimum from 0, read a cell before it is filled, or move between rows that do not touch?",
);

pub const STRAIGHT: Mistake = Mistake::new(
    "one-row-only",
    "Your routes stay in one row. From each cell, a route may also move one row up or one row down.",
);

pub const COLUMN_MINIMA: Mistake = Mistake::new(
    "column-minima",
    "Your cost adds the smallest weight of each column, in any row. But a route can move only one row from each column to the next.",
);

pub const FIRST_COLUMN_ONLY: Mistake = Mistake::new(
    "first-column-only",
    "Your cost is only the smallest weight of column 0. It must add one weight from every column. Do you add them, and do you read the answer from the column where your table ends?",
);

pub const TOO_TALL: Mistake = Mistake::new(
    "too-tall",
    "Your code crashes once a grid has more than ten rows. Is a row number kept as one digit, or does a table have a fixed size?",
);

pub const HEAP_FOR_TABLE: Mistake = Mistake::new(
    "priority-queue",
    "Your code takes its work from a priority queue, as Dijkstra's algorithm does. You need no queue here. Each column depends only on the column before it, so fill a table one column at a time.",
);

pub const WRONG_COST: Mistake = Mistake::guessed(
    "wrong-cost",
    "Your cost is wrong on some ordinary grids. Fill in the cost table for the failing input on paper, and compare it with the values that your code finds. Fix the cost before the route.",
);

pub const THIN_GRID: Mistake = Mistake::new(
    "one-row-or-column",
    "Your code fails when the grid has only one row, or only one column. With one row, the row above and the row below are both row 0. With one column, there is no column before the last.",
);

/// The moves that a table may allow, the right ones first.
pub const MOVES: [(Option<Mistake>, MayMove); 7] = [
    (None, ANY_MOVE),
    (Some(NO_WRAP), oracle::NO_WRAP),
    (Some(HALF_WRAP), |from, to, _| to <= from + 1),
    (Some(HALF_WRAP), |from, to, _| from <= to + 1),
    (Some(MISSING_MOVE), |from, to, rows| to == from || to == (from + 1) % rows),
    (Some(MISSING_MOVE), |from, to, rows| to == from || from == (to + 1) % rows),
    (Some(MISSING_MOVE), |from, to, rows| to != from || rows == 1),
];

pub type WrongMethod = (Mistake, fn(&Grid) -> i64);

/// The method with one other slip in it.
pub const SLIPS: [WrongMethod; 11] = [
    (FIXED_START, |grid| least_exit(&oracle::costs(grid, 0..1, ANY_MOVE))),
    (FIXED_START, |grid| least_exit(&oracle::costs(grid, grid.rows() - 1..grid.rows(), ANY_MOVE))),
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
    (MOST_EXPENSIVE, |grid| -least_cost(&grid.map(|weight| -weight), ANY_MOVE)),
    (COLUMN_LEFT_OUT, |grid| least_cost(&without_first_column(grid), ANY_MOVE)),
    (COLUMN_LEFT_OUT, |grid| least_cost(&without_first_column(&grid.mirrored()), ANY_MOVE)),
];

/// No method at all.
pub const GUESSES: [WrongMethod; 4] = [
    (STRAIGHT, |grid| least_cost(grid, |from, to, _| from == to)),
    (STRAIGHT, |grid| (0..grid.cols()).map(|col| grid[(0, col)]).sum()),
    (COLUMN_MINIMA, |grid| (0..grid.cols()).map(|col| lightest(grid, col)).sum()),
    (FIRST_COLUMN_ONLY, |grid| lightest(grid, 0)),
];

/// Whether any guess, or any greedy walk from either side, finds a route of this cost.
pub fn some_guess_gives(grid: &Grid, cost: i64) -> bool {
    let greedy_gives = |grid: &Grid| {
        [ANY_MOVE, oracle::NO_WRAP]
            .into_iter()
            .any(|may_move| greedy_costs(grid, may_move).contains(&cost))
    };
    greedy_gives(grid)
        || greedy_gives(&grid.mirrored())
        || GUESSES.iter().any(|(_, guess)| guess(grid) == cost)
}

/// The cost of every walk that always takes a lightest next cell, from any row.
pub fn greedy_costs(grid: &Grid, may_move: MayMove) -> Vec<i64> {
    let mut walks: Vec<(usize, i64)> = (0..grid.rows()).map(|row| (row, grid[(row, 0)])).collect();
    for col in 1..grid.cols() {
        let mut longer = Vec::new();
        for (from, cost) in walks {
            let touching = oracle::touching(grid, from);
            let mut least = i64::MAX;
            for to in touching {
                if may_move(from, to, grid.rows()) {
                    least = least.min(grid[(to, col)]);
                }
            }
            for to in touching {
                if may_move(from, to, grid.rows()) && grid[(to, col)] == least {
                    longer.push((to, cost + least));
                }
            }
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
