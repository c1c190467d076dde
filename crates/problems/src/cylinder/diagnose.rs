//! Names a cylinder's mistakes. So that one does not hide another, each is looked for on its own
//! cases: crashes apart from answers, costs apart from routes, and unusual grids apart from others.

use super::cases::{ONE_DIGIT_ROWS, is_thin, plateau_cost};
use super::mistakes::*;
use super::oracle::{self, ANY_MOVE, MayMove, least_cost};
use super::technique::fails_memo_test;
use super::{Flaw, route_cost, split, technique};
use crate::mistake::{only, swapped_axes};
use crate::{CaseKind, CaseResult, FailureGroup, Grid, Mistake, RatedTrial, Trial};

/// Fewer answers than this could agree with a wrong method by chance.
const LEAST_ANSWERS: usize = 60;

/// What would put a solution's routes right.
type RouteFix = fn(&[i64]) -> Vec<i64>;

pub fn mistakes<'a>(rated: &[RatedTrial<'a>]) -> Vec<FailureGroup<'a>> {
    // A grid of one row or one column is evidence like any other, unless it fails by itself.
    let fails_for_being_thin = |it: &RatedTrial| it.is_charged && is_small_and_thin(it.trial);
    let ordinary = only(rated, |it| {
        it.trial.case.kind().is_ordinary() || is_small_and_thin(it.trial) && !it.is_charged
    });
    if let Some(failure_group) = swapped_axes(&ordinary) {
        return vec![failure_group]; // It spoils the square grids' answers too.
    }
    let mut failure_groups = Vec::from_iter(crash(&ordinary));
    failure_groups.extend(costs(&ordinary));
    let trials: Vec<Trial> = ordinary.iter().map(|rated| rated.trial.clone()).collect();
    if !technique::shows_method(&trials) {
        return failure_groups; // What follows would be beside the point for a guess.
    }
    failure_groups
        .extend(FailureGroup::any(NO_MEMO, &only(rated, |rated| fails_memo_test(rated.trial))));
    let (route_groups, fix) = routes(&ordinary);
    failure_groups.extend(route_groups);

    let has_slip = ordinary.iter().any(|rated| rated.result() == CaseResult::Wrong);
    let is_impossible = |trial: &Trial| has_wrong_cost(trial) && !could_be_a_route(trial);
    let may_miscount = ordinary.iter().any(|rated| is_impossible(rated.trial));
    for failure_group in weights(rated, may_miscount) {
        // A smaller input with a wrong cost could show the slip instead.
        failure_groups.push(if has_slip && failure_group.trials[0].answer().is_some() {
            failure_group.without_shrinking()
        } else {
            failure_group
        });
    }
    let thin = only(rated, fails_for_being_thin);
    failure_groups
        .extend(FailureGroup::among(THIN_GRID, &thin, |trial| is_thin(&trial.case.input)));
    failure_groups.extend(tall(rated, fix));
    failure_groups.extend(sentinel(rated));
    failure_groups
}

fn is_small_and_thin(trial: &Trial) -> bool {
    *trial.case.kind() == CaseKind::Awkward && is_thin(&trial.case.input)
}

fn cost_of(trial: &Trial) -> Option<i64> {
    trial.answer().map(|answer| split(answer).0)
}

fn has_wrong_cost(trial: &Trial) -> bool {
    cost_of(trial).is_some_and(|cost| cost != trial.case.expected[0])
}

/// Whether the cost is that of the solution's own route, read either way. Without a route, it is
/// enough that some route costs as little.
fn could_be_a_route(trial: &Trial) -> bool {
    let Some((cost, rows)) = trial.answer().map(split) else { return false };
    let backwards: Vec<i64> = rows.iter().rev().copied().collect();
    let sums = [rows, &backwards].map(|rows| route_cost(&trial.case.input, rows));
    sums.contains(&Ok(cost)) || sums[0].is_err() && cost >= trial.case.expected[0]
}

/// The route, if its cost is right.
fn route_with_right_cost<'a>(trial: &'a Trial) -> Option<&'a [i64]> {
    let (cost, rows) = split(trial.answer()?);
    if cost == trial.case.expected[0] { Some(rows) } else { None }
}

fn is_fixed_by(trial: &Trial, fix: RouteFix) -> bool {
    route_with_right_cost(trial)
        .is_some_and(|rows| route_cost(&trial.case.input, &fix(rows)) == Ok(trial.case.expected[0]))
}

fn crash<'a>(ordinary: &[RatedTrial<'a>]) -> Option<FailureGroup<'a>> {
    let crashes = only(ordinary, |rated| rated.result() == CaseResult::Crashed);
    let goes_below_zero = |trial: &Trial| {
        trial.panicked_with("subtract with overflow")
            || trial.panicked_with(&usize::MAX.to_string())
    };
    let passes_last_row = |trial: &Trial| {
        let rows = trial.case.input.rows();
        trial.panicked_with(&format!("len is {rows} but the index is {rows}"))
            || trial.panicked_with(&format!("row {rows}, column"))
    };
    let overflows = |trial: &Trial| trial.panicked_with("add with overflow");
    let all = |fits: &dyn Fn(&Trial) -> bool| crashes.iter().all(|crash| fits(crash.trial));

    if let Some(failure_group) = FailureGroup::among(UNFINISHED, &crashes, |trial| {
        trial.panicked_with("not yet implemented")
    }) {
        Some(failure_group)
    } else if !all(&|trial| trial.case.input.cols() > 1) {
        // One column needs no neighbours. A dive that deepens with the width has left by column 0.
        let depth_at = |cols| {
            crashes
                .iter()
                .find(|crash| crash.trial.case.input.cols() == cols)
                .map(|crash| crash.trial.outcome.usage.peak_stack)
        };
        let dives = depth_at(1) < depth_at(3) && depth_at(3) < depth_at(6);
        if dives && crashes.len() == ordinary.len() {
            FailureGroup::any(NO_BASE_CASE, &crashes)
        } else {
            None
        }
    } else if all(&goes_below_zero) && crashes.len() * 2 > ordinary.len() {
        FailureGroup::among(ROW_ABOVE_ZERO, &crashes, goes_below_zero)
    } else if all(&passes_last_row) {
        FailureGroup::among(ROW_BELOW_LAST, &crashes, passes_last_row)
    } else if all(&|trial| overflows(trial) && trial.case.input.rows() > 1) {
        // Adding to a wrapped row number overflows too, but then on a grid of one row as well.
        FailureGroup::any(INFINITY_OVERFLOWS, &crashes)
    } else {
        None
    }
}

/// Wrong costs on ordinary grids.
fn costs<'a>(ordinary: &[RatedTrial<'a>]) -> Vec<FailureGroup<'a>> {
    let answered = only(ordinary, |rated| rated.trial.answer().is_some());
    let wrong = only(&answered, |rated| has_wrong_cost(rated.trial));
    if wrong.is_empty() || answered.len() < LEAST_ANSWERS {
        return Vec::new();
    }
    let all = |fits: &dyn Fn(&Grid, i64) -> bool| {
        answered.iter().all(|rated| {
            cost_of(rated.trial).is_some_and(|cost| fits(&rated.trial.case.input, cost))
        })
    };
    let shown_as = |mistake: Mistake, wrong_method: Box<dyn Fn(&Grid) -> i64>| {
        FailureGroup::among(mistake, &wrong, move |trial| {
            has_wrong_cost(trial) && cost_of(trial) == Some(wrong_method(&trial.case.input))
        })
    };

    for (mistake, wrong_method) in SLIPS.into_iter().chain(GUESSES) {
        if all(&|grid, cost| cost == wrong_method(grid)) {
            return Vec::from_iter(shown_as(mistake, Box::new(wrong_method)));
        }
    }
    // A table under some moves, filled from either side, and left by any of its rows.
    for (mistake, may_move) in MOVES {
        for side in [Grid::clone, Grid::mirrored] {
            if all(&|grid, cost| exits(&side(grid), may_move).contains(&cost)) {
                let best_exit = move |grid: &Grid| least_cost(&side(grid), may_move);
                let moves = mistake.and_then(|mistake| shown_as(mistake, Box::new(best_exit)));
                let exit = FailureGroup::among(WRONG_EXIT, &wrong, move |trial| {
                    cost_of(trial) > Some(best_exit(&trial.case.input))
                });
                return moves.into_iter().chain(exit).collect();
            }
        }
    }
    for may_move in [ANY_MOVE, oracle::NO_WRAP] {
        if all(&|grid, cost| greedy_costs(grid, may_move).contains(&cost))
            || all(&|grid, cost| greedy_costs(&grid.mirrored(), may_move).contains(&cost))
        {
            return Vec::from_iter(FailureGroup::among(GREEDY, &wrong, has_wrong_cost));
        }
    }
    let failure_groups = by_where_costs_fail(&answered, &wrong);
    let is_constant = answered.iter().all(|it| cost_of(it.trial) == cost_of(wrong[0].trial));
    if failure_groups.is_empty() && !is_constant {
        return Vec::from_iter(FailureGroup::among(WRONG_COST, &wrong, has_wrong_cost));
    }
    failure_groups
}

/// The least cost of ending in each row.
fn exits(grid: &Grid, may_move: MayMove) -> Vec<i64> {
    let costs = oracle::costs(grid, 0..grid.rows(), may_move);
    (0..grid.rows()).map(|row| costs[(row, grid.cols() - 1)]).collect()
}

/// For costs that agree with no known wrong method.
fn by_where_costs_fail<'a>(
    answered: &[RatedTrial<'a>],
    wrong: &[RatedTrial<'a>],
) -> Vec<FailureGroup<'a>> {
    let size = |trial: &Trial| (trial.case.input.rows(), trial.case.input.cols());
    let too_high = |trial: &Trial| cost_of(trial) > Some(trial.case.expected[0]);
    let too_low =
        |trial: &Trial| has_wrong_cost(trial) && cost_of(trial) < Some(trial.case.expected[0]);
    let has_best_route = |trial: &Trial| {
        trial.answer().is_some_and(|answer| {
            route_cost(&trial.case.input, split(answer).1) == Ok(trial.case.expected[0])
        })
    };
    if wrong.iter().all(|rated| has_best_route(rated.trial)) {
        return Vec::from_iter(FailureGroup::among(COST_MISADDED, wrong, has_best_route));
    }
    let is_one_column_right = wrong.iter().all(|rated| size(rated.trial).1 > 1);
    // A wrapping subtraction is right by accident when the rows are a power of two.
    let fails_on = |rows| wrong.iter().any(|rated| size(rated.trial).0 == rows);
    if is_one_column_right
        && [5, 6, 7].into_iter().all(fails_on)
        && ![1, 2, 4, 8].into_iter().any(fails_on)
    {
        return Vec::from_iter(FailureGroup::among(ROW_ABOVE_ZERO, wrong, has_wrong_cost));
    }
    if wrong.iter().any(|rated| too_low(rated.trial)) {
        return Vec::from_iter(FailureGroup::among(COST_TOO_LOW, wrong, too_low));
    }

    // With one column, all that there is to do is to pick a row.
    let picks_badly = move |trial: &Trial| {
        size(trial).1 == 1
            && too_high(trial)
            && cost_of(trial).is_some_and(|cost| trial.case.input.cells().contains(&cost))
    };
    let solves_guess_proof = |rated: &RatedTrial| {
        rated.trial.case.kind().is_guess_proof() && !has_wrong_cost(rated.trial)
    };
    if answered.iter().any(solves_guess_proof)
        && let Some(group) = FailureGroup::among(WRONG_EXIT, wrong, picks_badly)
    {
        return vec![group];
    }

    // On three rows by two columns, the cost shows which of three cells was taken. A broken
    // minimum is right for most orders of the three, and a wrong method is not.
    let is_a_choice = |rated: &RatedTrial| size(rated.trial) == (3, 2);
    let choices = only(answered, is_a_choice).len();
    let bad_choices = only(wrong, is_a_choice).len();
    if is_one_column_right && bad_choices > 0 && bad_choices * 3 <= choices {
        return Vec::from_iter(FailureGroup::among(BROKEN_MINIMUM, wrong, too_high));
    }
    Vec::new()
}

/// Right costs with wrong routes, and what mends those routes if anything does.
fn routes<'a>(ordinary: &[RatedTrial<'a>]) -> (Vec<FailureGroup<'a>>, Option<RouteFix>) {
    let wrong = only(ordinary, |rated| rated.is_charged && rated.result() == CaseResult::HalfRight);
    if wrong.is_empty() {
        return (Vec::new(), Some(<[i64]>::to_vec));
    }
    let fixes: [(&[Mistake], RouteFix); 3] = [
        (&[ROWS_REVERSED], |rows| rows.iter().rev().copied().collect()),
        (&[ROWS_FROM_ONE], |rows| rows.iter().map(|row| row.wrapping_sub(1)).collect()),
        (&[ROWS_FROM_ONE, ROWS_REVERSED], |rows| {
            rows.iter().rev().map(|row| row.wrapping_sub(1)).collect()
        }),
    ];
    for (mistakes, fix) in fixes {
        if ordinary.iter().all(|rated| {
            route_with_right_cost(rated.trial).is_none() || is_fixed_by(rated.trial, fix)
        }) {
            let shows = move |mistake, trial: &Trial| {
                // Backwards, a route that is the same both ways shows nothing.
                let has_different_ends =
                    route_with_right_cost(trial).is_some_and(|rows| rows.first() != rows.last());
                is_fixed_by(trial, fix) && (mistake != ROWS_REVERSED || has_different_ends)
            };
            let failure_groups = mistakes.iter().filter_map(|&mistake| {
                FailureGroup::among(mistake, &wrong, move |trial| shows(mistake, trial))
            });
            return (failure_groups.collect(), Some(fix));
        }
    }
    let is_missing = |trial: &Trial| route_with_right_cost(trial).is_some_and(<[i64]>::is_empty);
    let has_wrong_length = |trial: &Trial| {
        route_with_right_cost(trial)
            .is_some_and(|rows| route_cost(&trial.case.input, rows) == Err(Flaw::Length))
    };
    let failure_group = if wrong.iter().all(|rated| is_missing(rated.trial)) {
        FailureGroup::among(ROUTE_MISSING, &wrong, is_missing)
    } else if wrong.iter().all(|rated| has_wrong_length(rated.trial)) {
        FailureGroup::among(ROUTE_LENGTH, &wrong, has_wrong_length)
    } else {
        FailureGroup::among(ROUTE_MISMATCH, &wrong, |trial| route_with_right_cost(trial).is_some())
    };
    (Vec::from_iter(failure_group), None)
}

/// Mistakes that only some weights bring out.
fn weights<'a>(rated: &[RatedTrial<'a>], may_miscount: bool) -> Vec<FailureGroup<'a>> {
    let least = |trial: &Trial| *trial.case.input.cells().iter().min().expect("a grid has a cell");
    let most = |trial: &Trial| *trial.case.input.cells().iter().max().expect("a grid has a cell");
    let passes_32_bits = move |trial: &Trial| {
        most(trial).max(-least(trial)) * trial.case.input.cols() as i64 > i32::MAX.into()
    };
    let is_variation = |rated: &RatedTrial| rated.trial.case.kind().is_variation();

    // A slip that adds the wrong number of weights is moved by any weights that are not merely
    // scaled, so beside one that may, a wrong answer on those shows nothing new.
    let is_scaled = |trial: &Trial| least(trial) > 0 && !passes_32_bits(trial);
    let failed = only(rated, |rated| {
        let has_unusual_weights =
            is_variation(rated) || *rated.trial.case.kind() == CaseKind::Extreme;
        let may_be_the_slip =
            may_miscount && rated.trial.answer().is_some() && !is_scaled(rated.trial);
        has_unusual_weights
            && rated.is_charged
            && rated.result() != CaseResult::Stopped
            && !may_be_the_slip
    });

    // No "infinity" is too small for costs that are hugely negative.
    let has_32_bit_sums = failed.iter().filter(|rated| is_variation(rated)).any(|rated| {
        passes_32_bits(rated.trial)
            && (most(rated.trial) < 0 || rated.trial.panicked_with("overflow"))
    });
    let is_expensive = move |trial: &Trial| {
        least(trial) > 0
            && trial.case.expected[0] >= 99
            && !(has_32_bit_sums && passes_32_bits(trial))
    };
    // On the last large grid every route costs the same, so a small "infinity" may pass it.
    let largest_cost_fails = rated
        .iter()
        .any(|rated| !rated.trial.passed && rated.trial.case.expected[0] > i32::MAX.into());
    let not_positive = move |trial: &Trial| least(trial) <= 0 && !passes_32_bits(trial);
    let expensive = only(&failed, |rated| {
        is_variation(rated)
            || rated.result() == CaseResult::Wrong
            || passes_32_bits(rated.trial) && rated.trial.panicked_with("None")
    });
    let variations = only(&failed, is_variation);
    let mut failure_groups = Vec::new();
    failure_groups.extend(FailureGroup::among(NEGATIVE_WEIGHTS, &variations, not_positive));
    if has_32_bit_sums {
        failure_groups.extend(FailureGroup::among(SUMS_IN_32_BITS, &variations, passes_32_bits));
    }
    if largest_cost_fails {
        failure_groups.extend(FailureGroup::among(SMALL_INFINITY, &expensive, is_expensive));
    }
    failure_groups
}

/// Mistakes that only grids of more than ten rows bring out.
fn tall<'a>(rated: &[RatedTrial<'a>], fix: Option<RouteFix>) -> Option<FailureGroup<'a>> {
    let tall = only(rated, |rated| *rated.trial.case.kind() == CaseKind::Awkward);
    if let Some(fix) = fix
        && let Some(group) = route_as_digits(&tall, fix)
    {
        return Some(group);
    }
    let crashes = only(&tall, |rated| rated.is_charged && rated.result() == CaseResult::Crashed);
    FailureGroup::among(TOO_TALL, &crashes, |trial| trial.case.input.rows() > ONE_DIGIT_ROWS)
}

fn route_as_digits<'a>(tall: &[RatedTrial<'a>], fix: RouteFix) -> Option<FailureGroup<'a>> {
    let has_two_digits =
        |trial: &Trial| trial.case.expected[1..].iter().any(|&row| row >= ONE_DIGIT_ROWS as i64);
    // A grid of 16 rows has only one best route. Digits must spoil it from row 10 on, and not
    // before.
    for RatedTrial { trial, .. } in tall {
        let has_one_best_route =
            trial.case.input.rows() == 16 && route_with_right_cost(trial).is_some();
        if has_one_best_route && is_fixed_by(trial, fix) == has_two_digits(trial) {
            return None;
        }
    }
    FailureGroup::among(DIGIT_STRING, tall, move |trial| {
        has_two_digits(trial) && route_with_right_cost(trial).is_some() && !is_fixed_by(trial, fix)
    })
}

/// A memo that works on the plainest test, and not where every cost is one number.
fn sentinel<'a>(rated: &[RatedTrial<'a>]) -> Option<FailureGroup<'a>> {
    if rated.iter().any(|rated| fails_memo_test(rated.trial)) {
        return None;
    }
    let stopped = only(rated, |rated| rated.trial.ran_out_of_steps());
    let on = |is_wanted: fn(i64) -> bool| {
        only(&stopped, |rated| plateau_cost(&rated.trial.case.input).is_some_and(is_wanted))
    };
    FailureGroup::any(ZERO_SENTINEL, &on(|cost| cost == 0))
        .or_else(|| FailureGroup::any(SENTINEL, &on(|_| true)))
}
