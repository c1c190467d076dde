//! Names a cylinder mistake. The most specific evidence is tried first.

use runner::Failure;

use super::mistakes::*;
use super::oracle::{self, ANY_STEP, MayStep};
use super::{Flaw, cases, route_cost, split};
use crate::case::{fails_only, swaps_rows_and_columns};
use crate::{Grid, Mistake, Trial};

pub fn diagnose(trials: &[Trial]) -> Option<Mistake> {
    // The large cases would only slow the comparisons down.
    let small: Vec<Trial> = trials
        .iter()
        .filter(|trial| trial.case.input.cols() < 10 && trial.case.input.rows() < 20)
        .cloned()
        .collect();
    if small.iter().all(|trial| trial.passed) {
        return memo(trials).or_else(|| weights(trials));
    }
    let answers: Option<Vec<Answer>> = small.iter().map(Answer::of).collect();
    let by_answers = |test: fn(&[Answer]) -> Option<Mistake>| answers.as_deref().and_then(test);
    swaps_rows_and_columns(&small)
        .or_else(|| by_answers(route))
        .or_else(|| by_answers(other_rules))
        .or_else(|| weights(&small))
        .or_else(|| panics(&small))
        .or_else(|| row_counts(&small))
        .or_else(|| by_answers(choices))
}

struct Answer<'a> {
    grid: &'a Grid,
    best: i64,
    cost: i64,
    rows: &'a [i64],
    passed: bool,
}

impl<'a> Answer<'a> {
    fn of(trial: &'a Trial) -> Option<Answer<'a>> {
        let (cost, rows) = split(trial.answer()?);
        Some(Answer {
            grid: &trial.case.input,
            best: trial.case.expected[0],
            cost,
            rows,
            passed: trial.passed,
        })
    }
}

fn memo(trials: &[Trial]) -> Option<Mistake> {
    let failed = trials.iter().find(|trial| !trial.passed)?;
    match (failed.case.purpose, failed.failure()) {
        (cases::ANY_MEMO, Some(Failure::Steps | Failure::Heap)) => Some(NO_MEMO),
        (cases::ZERO_COSTS, Some(Failure::Steps)) => Some(ZERO_SENTINEL),
        (cases::SENTINEL_COSTS, Some(Failure::Steps)) => Some(SENTINEL),
        _ => None,
    }
}

/// Mistakes that only some weights bring out.
fn weights(trials: &[Trial]) -> Option<Mistake> {
    let heaviest = |trial: &Trial| {
        trial.case.input.cells().iter().copied().max().unwrap_or(0) * trial.case.input.cols() as i64
    };
    let lightest = |trial: &Trial| {
        trial.case.input.cells().iter().copied().min().unwrap_or(0) * trial.case.input.cols() as i64
    };
    let too_high = |trial: &Trial| heaviest(trial) >= i32::MAX.into();
    let too_low = |trial: &Trial| lightest(trial) <= i32::MIN.into();
    let any_fails =
        |test: &dyn Fn(&Trial) -> bool| trials.iter().any(|trial| !trial.passed && test(trial));

    let only_wide_sums = fails_only(trials, |trial| too_high(trial) || too_low(trial));
    if only_wide_sums
        && any_fails(&|trial| heaviest(trial) < 0)
        && any_fails(&|trial| lightest(trial) > 0)
    {
        Some(NARROW_SUMS)
    } else if fails_only(trials, |trial| lightest(trial) < 0)
        && any_fails(&|trial| trial.case.input.cols() < 10)
    {
        Some(NEGATIVE_WEIGHTS)
    } else {
        let dearest_fail = trials
            .iter()
            .filter(|trial| trial.case.expected[0] > i32::MAX.into())
            .all(|trial| !trial.passed);
        (fails_only(trials, |trial| heaviest(trial) >= 99) && dearest_fail && any_fails(&too_high))
            .then_some(SMALL_INFINITY)
    }
}

fn panics(trials: &[Trial]) -> Option<Mistake> {
    // One column needs no neighbours, so it tells a bad row from a bad column.
    let mostly = |fits: &dyn Fn(&Trial) -> bool| {
        let fitting = trials.iter().filter(|trial| fits(trial)).count();
        fails_only(trials, |trial| trial.case.input.cols() > 1)
            && fitting * 10 >= trials.iter().filter(|trial| !trial.passed).count() * 9
    };
    let past_the_end = |trial: &Trial| {
        let rows = trial.case.input.rows();
        trial.panicked_with(&format!("len is {rows} but the index is {rows}"))
            || trial.panicked_with(&format!("row {rows}, column"))
    };
    if mostly(&|trial| {
        trial.panicked_with("subtract with overflow")
            || trial.panicked_with(&usize::MAX.to_string())
    }) {
        Some(ROW_ABOVE_ZERO)
    } else if mostly(&past_the_end) {
        Some(ROW_BELOW_LAST)
    } else {
        // Adding to a wrapped row number overflows too, but then on every shape of grid.
        let one_row_passes = trials.iter().all(|trial| trial.passed || trial.case.input.rows() > 1);
        (one_row_passes && mostly(&|trial| trial.panicked_with("add with overflow")))
            .then_some(INFINITY_OVERFLOWS)
    }
}

/// A wrapping subtraction is right by accident when the rows are a power of two.
fn row_counts(trials: &[Trial]) -> Option<Mistake> {
    let fails_on =
        |rows| trials.iter().any(|trial| !trial.passed && trial.case.input.rows() == rows);
    let fits = fails_only(trials, |trial| !trial.case.input.rows().is_power_of_two())
        && [5, 6, 7].into_iter().all(fails_on);
    fits.then_some(ROW_ABOVE_ZERO)
}

/// Right costs with wrong routes.
fn route(answers: &[Answer]) -> Option<Mistake> {
    if answers.iter().any(|answer| answer.cost != answer.best) {
        return None;
    }
    let mended_by = |mend: fn(&[i64]) -> Vec<i64>| {
        answers.iter().all(|answer| route_cost(answer.grid, &mend(answer.rows)) == Ok(answer.best))
    };
    let mut failed = answers.iter().filter(|answer| !answer.passed);
    Some(if mended_by(|rows| rows.iter().rev().copied().collect()) {
        ROWS_REVERSED
    } else if mended_by(|rows| rows.iter().map(|row| row.wrapping_sub(1)).collect()) {
        ROWS_FROM_ONE
    } else if failed.clone().all(|answer| answer.grid.rows() > 10) {
        DIGIT_STRING
    } else if failed.all(|answer| route_cost(answer.grid, answer.rows) == Err(Flaw::Length)) {
        ROUTE_LENGTH
    } else {
        ROUTE_MISMATCH
    })
}

/// Costs that all agree with some other problem's.
fn other_rules(answers: &[Answer]) -> Option<Mistake> {
    type Variant = (Mistake, fn(&Grid) -> i64);
    let variants: [Variant; 19] = [
        (NO_WRAP, |grid| stepping(grid, |from, to, _| from.abs_diff(to) <= 1)),
        (HALF_WRAP, |grid| stepping(grid, |from, to, _| to <= from + 1)),
        (HALF_WRAP, |grid| stepping(grid, |from, to, _| from <= to + 1)),
        (MISSING_MOVE, |grid| {
            stepping(grid, |from, to, rows| to == from || to == (from + 1) % rows)
        }),
        (MISSING_MOVE, |grid| {
            stepping(grid, |from, to, rows| to == from || from == (to + 1) % rows)
        }),
        (MISSING_MOVE, |grid| stepping(grid, |from, to, rows| to != from || rows == 1)),
        (MISSING_MOVE, |grid| stepping(grid, |from, to, _| to == from)),
        (FIXED_START, |grid| least_exit(&oracle::costs(grid, 0..1, ANY_STEP))),
        (FIXED_START, |grid| {
            least_exit(&oracle::costs(grid, grid.rows() - 1..grid.rows(), ANY_STEP))
        }),
        (ROW_BY_ROW, |grid| stepping(grid, |from, to, _| from <= to)),
        (ROW_BY_ROW, |grid| row_by_row(grid, |_, _| 0)),
        (ROW_BY_ROW, |grid| row_by_row(grid, |_, weight| weight)),
        (ROW_BY_ROW, |grid| row_by_row(grid, |col, weight| if col == 0 { weight } else { 0 })),
        (ROW_BY_ROW, |grid| {
            row_by_row(grid, |col, weight| if col == 0 { weight } else { oracle::UNREACHED })
        }),
        (ROW_BY_ROW, |grid| {
            row_by_row(&mirrored(grid), |col, weight| if col == 0 { weight } else { 0 })
        }),
        (DEAREST, |grid| -stepping(&grid.map(|weight| -weight), ANY_STEP)),
        (COLUMN_LEFT_OUT, |grid| stepping(&without_first_column(grid), ANY_STEP)),
        (COLUMN_LEFT_OUT, |grid| stepping(&without_first_column(&mirrored(grid)), ANY_STEP)),
        (WRONG_EXIT, |grid| (0..grid.rows()).map(|row| grid[(row, 0)]).min().unwrap_or(0)),
    ];
    let agrees =
        |cost: fn(&Grid) -> i64| answers.iter().all(|answer| answer.cost == cost(answer.grid));
    variants.into_iter().find(|&(_, cost)| agrees(cost)).map(|(mistake, _)| mistake)
}

/// Routes that are sound but badly chosen, from the left or from the right.
fn choices(answers: &[Answer]) -> Option<Mistake> {
    let all_from_one_side = |test: fn(&Grid, i64, &[i64]) -> bool| {
        answers.iter().all(|answer| test(answer.grid, answer.cost, answer.rows))
            || answers.iter().all(|answer| {
                test(
                    &mirrored(answer.grid),
                    answer.cost,
                    &answer.rows.iter().rev().copied().collect::<Vec<_>>(),
                )
            })
    };
    let is_greedy = |grid: &Grid, _, rows: &[i64]| {
        let lightest_next = |col: usize| {
            oracle::touching(grid, rows[col - 1] as usize)
                .iter()
                .all(|&row| grid[(row, col)] >= grid[(rows[col] as usize, col)])
        };
        route_cost(grid, rows).is_ok() && (1..grid.cols()).all(lightest_next)
    };
    let is_best_for_its_exit = |grid: &Grid, cost, rows: &[i64]| {
        let exit = rows.last().map(|&row| row as usize).filter(|&row| row < grid.rows());
        exit.is_some_and(|exit| oracle::true_costs(grid)[(exit, grid.cols() - 1)] == cost)
    };
    // Three rows by two columns, where the cost shows which of three cells was taken.
    let fails_a_plain_choice = answers.iter().any(|answer| {
        answer.cost > answer.best && (answer.grid.rows(), answer.grid.cols()) == (3, 2)
    });
    let sound = answers
        .iter()
        .all(|answer| answer.cost >= answer.best && (answer.passed || answer.grid.rows() > 1));
    let single_columns_pass = answers.iter().all(|answer| answer.passed || answer.grid.cols() > 1);

    if all_from_one_side(is_greedy) {
        Some(GREEDY)
    } else if all_from_one_side(is_best_for_its_exit) {
        Some(WRONG_EXIT)
    } else {
        (sound && fails_a_plain_choice && single_columns_pass && mostly_right(answers))
            .then_some(BROKEN_MINIMUM)
    }
}

/// A broken minimum is right for most orders of three; a wrong method is not.
fn mostly_right(answers: &[Answer]) -> bool {
    let choices =
        || answers.iter().filter(|answer| (answer.grid.rows(), answer.grid.cols()) == (3, 2));
    choices().filter(|answer| answer.passed).count() * 3 >= choices().count() * 2
}

fn stepping(grid: &Grid, may_step: MayStep) -> i64 {
    least_exit(&oracle::costs(grid, 0..grid.rows(), may_step))
}

fn least_exit(costs: &Grid) -> i64 {
    (0..costs.rows()).map(|row| costs[(row, costs.cols() - 1)]).min().unwrap_or(0)
}

fn mirrored(grid: &Grid) -> Grid {
    Grid::from_fn(grid.rows(), grid.cols(), |row, col| grid[(row, grid.cols() - 1 - col)])
}

fn without_first_column(grid: &Grid) -> Grid {
    Grid::from_fn(grid.rows(), grid.cols(), |row, col| if col == 0 { 0 } else { grid[(row, col)] })
}

/// The answer of a table that starts as `unfilled(col, weight)` and is filled in the wrong order.
fn row_by_row(grid: &Grid, unfilled: fn(usize, i64) -> i64) -> i64 {
    let mut table =
        Grid::from_fn(grid.rows(), grid.cols(), |row, col| unfilled(col, grid[(row, col)]));
    for (row, col) in (0..grid.area()).map(|index| (index / grid.cols(), index % grid.cols())) {
        let before = col.checked_sub(1).and_then(|before| {
            oracle::touching(grid, row).map(|from| table[(from, before)]).into_iter().min()
        });
        table[(row, col)] = grid[(row, col)] + before.unwrap_or(0);
    }
    least_exit(&table)
}
