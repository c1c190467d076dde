//! Mistakes that give wrong costs on ordinary grids.

use crate::mistakes::*;
use crate::oracle::{self, ANY_MOVE, MayMove, least_cost};
use crate::{route_cost, split};
use problem::only;
use problem::{FailureGroup, Grid, Mistake, RatedTrial, Trial};

/// Fewer answers than this could agree with a wrong method by chance.
const LEAST_ANSWERS: usize = 60;

pub fn costs<'a>(ordinary: &[RatedTrial<'a>]) -> Vec<FailureGroup<'a>> {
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
    let groups = by_where_costs_fail(&answered, &wrong);
    let is_constant = answered.iter().all(|it| cost_of(it.trial) == cost_of(wrong[0].trial));
    if groups.is_empty() && !is_constant {
        return Vec::from_iter(FailureGroup::among(WRONG_COST, &wrong, has_wrong_cost));
    }
    groups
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
    let solves_guess_proof =
        |rated: &RatedTrial| rated.trial.case.kind.is_guess_proof() && !has_wrong_cost(rated.trial);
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

fn cost_of(trial: &Trial) -> Option<i64> {
    trial.answer().map(|answer| split(answer).0)
}

pub fn has_wrong_cost(trial: &Trial) -> bool {
    cost_of(trial).is_some_and(|cost| cost != trial.case.expected[0])
}

/// Whether the cost is that of the solution's own route, read either way. Without a route, it is
/// enough that some route costs as little.
pub fn could_be_a_route(trial: &Trial) -> bool {
    let Some((cost, rows)) = trial.answer().map(split) else { return false };
    let backwards: Vec<i64> = rows.iter().rev().copied().collect();
    let sums = [rows, &backwards].map(|rows| route_cost(&trial.case.input, rows));
    sums.contains(&Ok(cost)) || sums[0].is_err() && cost >= trial.case.expected[0]
}
