//! The pieces of a table of costs, and how they are read from runs.
//!
//! `costs.rs` works out where each number came from. The other files judge a piece or two each.

mod costs;
mod exit;
mod lines;
pub mod order;
mod route;
mod rule;

use fastrand::Rng;
use problem::pieces::{Findings, Outline, Piece, Pieces, Run, Search, State};
use problem::{CaseResult, Grid, RatedTrial, Recursion};

use crate::hints::*;
use crate::mistakes::*;
use crate::technique::Table;
use costs::Costs;

pub static FIRST_COLUMN: Piece = Piece {
    name: "first-column",
    title: "the first column",
    rule: "A route may start in any row, and there its cost is only that cell's weight.",
    points: 8,
    points_for_trying: 3,
    mistakes: &[FIXED_START, NO_BASE_CASE],
    hints: &[START_ANYWHERE],
};

pub static NEIGHBOURS: Piece = Piece {
    name: "neighbours",
    title: "the three cells that a route comes from",
    rule: "A route comes from the column before: from the same row, the row above or the row below. The top row and the bottom row touch.",
    points: 13,
    points_for_trying: 5,
    mistakes: &[NO_WRAP, HALF_WRAP, MISSING_MOVE, STRAIGHT, ROW_ABOVE_ZERO, ROW_BELOW_LAST],
    hints: &[MARK_THREE_CELLS, WRAP],
};

pub static SMALLEST: Piece = Piece {
    name: "smallest",
    title: "the smallest cost plus the weight",
    rule: "A cell's cost is its own weight, plus the smallest cost of the three cells before it.",
    points: 14,
    points_for_trying: 5,
    mistakes: &[BROKEN_MINIMUM, MOST_EXPENSIVE, GREEDY, COLUMN_MINIMA],
    hints: &[ASK_ABOUT_ONE_CELL, FILL_A_CELL, BEST_SO_FAR],
};

pub static ORDER: Piece = Piece {
    name: "order",
    title: "the order of the cells",
    rule: "Every cell must get its cost, and a cell may be used only when its cost is finished.",
    points: 9,
    points_for_trying: 6,
    mistakes: &[ROW_BY_ROW, HEAP_FOR_TABLE],
    hints: &[FILL_BY_HAND, COLUMNS_FIRST],
};

pub static MEMO: Piece = Piece {
    title: "the memo",
    rule: "Each cell must be solved once, and every later call for it must give that same cost.",
    mistakes: &[NO_MEMO, MEMO_REMADE, ZERO_SENTINEL, SENTINEL],
    hints: &[WHY_A_MEMO, KEEP_A_MEMO],
    ..ORDER
};

pub static EXIT: Piece = Piece {
    name: "exit",
    title: "the cheapest exit",
    rule: "A route may end in any row, so the answer is the smallest cost in the column where the table ends.",
    points: 8,
    points_for_trying: 3,
    mistakes: &[WRONG_EXIT, FIRST_COLUMN_ONLY],
    hints: &[END_ANYWHERE, BEST_SO_FAR],
};

pub static ROUTE: Piece = Piece {
    name: "route",
    title: "the route",
    rule: "From the cheapest exit, each step goes to the cell that gave this one its cost. The answer lists the rows from left to right.",
    points: 7,
    points_for_trying: 2,
    mistakes: &[
        ROUTE_MISSING,
        ROUTE_LENGTH,
        ROUTE_MISMATCH,
        ROWS_REVERSED,
        ROWS_FROM_ONE,
        DIGIT_STRING,
    ],
    hints: &[KEEP_THE_ROW, WALK_BACK],
};

static TOP_DOWN: [&Piece; 6] = [&FIRST_COLUMN, &NEIGHBOURS, &SMALLEST, &MEMO, &EXIT, &ROUTE];
static BOTTOM_UP: [&Piece; 6] = [&FIRST_COLUMN, &NEIGHBOURS, &SMALLEST, &ORDER, &EXIT, &ROUTE];

/// The places of two samples that serve one purpose each.
const TIES: usize = 2;
const NEGATIVE: usize = 3;

impl Pieces for Table {
    fn list(&self) -> &'static [&'static Piece] {
        if self.0 == Recursion::Required { &TOP_DOWN } else { &BOTTOM_UP }
    }

    /// The first is square, so that a run with its rows and columns swapped goes on. With negative
    /// weights, a cell that is too far away wins a minimum, and a stray 0 does not.
    fn samples(&self) -> Vec<Grid> {
        let mut ties = sample(6, 3, 0);
        for (row, more) in [0, 7, 0, 0, 7, 7].into_iter().enumerate() {
            (ties[(row, 0)], ties[(row, 2)]) = (470 + more, 490 + more);
        }
        vec![sample(5, 5, 1224), sample(7, 4, 2305), ties, sample(5, 4, 0).map(|weight| -weight)]
    }

    fn reads_any_input(&self) -> bool {
        false
    }

    fn needs_details(&self) -> bool {
        true
    }

    fn read(&self, runs: &[Run], outline: &Outline) -> Findings {
        let mut findings = Findings::unseen(self.list());
        let all = Costs::of_all(runs);
        let plain =
            Vec::from_iter(all.iter().filter(|it| ![TIES, NEGATIVE].contains(&it.run.number)));
        if let Some(fault) = order::answers_at_once(&runs[0], outline) {
            findings.wrong(&ORDER, fault);
            return Findings { is_begun: true, ..findings };
        }
        // A memo that mixes cells up leaves most of them with no cost of their own.
        let wrong_memo =
            Vec::from_iter(plain.iter().filter_map(|costs| order::wrong_memo(costs, outline)));
        if let Some(fault) =
            rule::without_a_table(&plain).filter(|it| wrong_memo.is_empty() || it.mistake.is_some())
        {
            if !plain[0].sums.is_empty() {
                findings.right(&FIRST_COLUMN);
            }
            findings.missing(&SMALLEST, fault);
            return findings;
        }

        findings.is_begun = plain.iter().any(|it| it.is_begun());
        for fault in wrong_memo {
            findings.wrong(&ORDER, fault);
        }
        // A cost then changes on its way to the next cell, and no rule can be read.
        if findings.is_faulty(&ORDER) {
            order::judge_calls(plain[0], &mut findings);
            return findings;
        }
        for costs in &plain {
            order::judge(costs, outline, self.0, &mut findings);
        }
        rule::judge(&all, &plain, outline, &mut findings);
        let finished = Vec::from_iter(plain.iter().copied().filter(|it| it.is_finished()));
        exit::judge(&finished, outline, &mut findings);
        for costs in &finished {
            route::judge(costs, outline, &mut findings);
        }
        for costs in plain.iter().filter(|it| !it.is_finished()) {
            stop_in_the_table(costs, outline, &mut findings);
        }
        findings
    }

    fn proved(&self, trials: &[RatedTrial]) -> Vec<&'static Piece> {
        let ordinary = problem::ordinary(trials);
        let mut proved = Vec::new();
        if ordinary.iter().all(has_right_cost) {
            proved.extend([&FIRST_COLUMN, &NEIGHBOURS, &SMALLEST, &EXIT]);
            if self.0 != Recursion::Required
                || trials.iter().all(|it| it.result != CaseResult::Stopped)
            {
                proved.push(if self.0 == Recursion::Required { &MEMO } else { &ORDER });
            }
        }
        if ordinary.iter().all(|it| it.trial.passed) {
            proved.push(&ROUTE);
        }
        proved
    }
}

pub fn has_right_cost(trial: &RatedTrial) -> bool {
    matches!(trial.result, CaseResult::Right | CaseResult::HalfRight)
}

/// No two weights are the same, and no sum is a weight. So each number tells which cell it is
/// from. The sums stay small, so that a small "infinity" hides nothing else.
fn sample(rows: usize, cols: usize, seed: u64) -> Grid {
    let mut weights = Vec::from_iter(500..1_000);
    Rng::with_seed(seed).shuffle(&mut weights);
    Grid::from_fn(rows, cols, |row, col| weights[row * cols + col])
}

/// Which piece a run was at, when it stopped with its table unfinished.
fn stop_in_the_table(costs: &Costs, outline: &Outline, findings: &mut Findings) {
    let Some(mut stop) = costs.run.stop(outline) else { return };
    let is_wrong_already = findings.count(State::Wrong) > 0;
    let calls =
        Search::of(costs.run).filter(|it| it.is_recursive).map_or(Vec::new(), |it| it.turns);
    // Calls that pass through every column, and none returns, have no base case.
    let has_no_base_case = calls.len() >= costs.grid.cols()
        && calls.iter().all(|it| !it.is_finished)
        && costs.run.circle().is_none()
        && !stop.is_todo;
    let piece = if has_no_base_case {
        stop.fault = stop.fault.named(NO_BASE_CASE);
        &FIRST_COLUMN
    } else if costs.looks.is_empty()
        && calls.is_empty()
        && costs.run.events().iter().all(|it| it.depth <= 1)
    {
        &FIRST_COLUMN
    } else if stop.is_todo || stop.fault.does.contains("add with overflow") {
        &SMALLEST
    } else {
        &NEIGHBOURS
    };
    // A cell that is read too early may hold anything.
    if !(is_wrong_already && piece.name == SMALLEST.name) {
        findings.stopped(piece, stop);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::oracle;

    fn is_telling(grid: &Grid) -> bool {
        let (costs, last) = (oracle::true_costs(grid), grid.cols() - 1);
        let mut rows = Vec::from_iter(0..grid.rows());
        rows.sort_by_key(|&row| costs[(row, last)]);
        let is_inner = |row: usize| (1..grid.rows() - 1).contains(&row);
        let route = oracle::path_to(&costs, rows[0], last);
        let turns = route.windows(2).filter(|pair| pair[0] != pair[1]).count();
        let lightest = (0..grid.rows()).min_by_key(|&row| grid[(row, last)]);
        is_inner(rows[0])
            && is_inner(rows[grid.rows() - 1])
            && is_inner(route[0])
            && (1..last).any(|col| {
                oracle::touching(grid, route[col + 1])
                    .iter()
                    .any(|&row| grid[(row, col)] < grid[(route[col], col)])
            })
            && (rows[0] + 1..grid.rows()).any(|row| costs[(row, last)] < costs[(row - 1, last)])
            && turns >= 3
            && route[0] != route[last]
            && lightest != Some(rows[0])
            && route.iter().any(|&row| row.abs_diff(rows[0]) > 1)
            && route.windows(2).any(|pair| pair[0].abs_diff(pair[1]) > 1)
    }

    /// A walk that is reversed, that never moves, or that starts in a fixed row must be wrong.
    #[test]
    fn no_wrong_walk_is_right_by_luck_on_the_samples() {
        assert!(Table(Recursion::Required).samples()[..TIES].iter().all(is_telling));
    }
}
