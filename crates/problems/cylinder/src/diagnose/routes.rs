//! Mistakes that leave the cost right, and spoil the route.

use crate::cases::ONE_DIGIT_ROWS;
use crate::mistakes::*;
use crate::{Flaw, route_cost, split};
use problem::only;
use problem::{CaseResult, FailureGroup, Mistake, RatedTrial, Trial};

/// What would put a solution's routes right.
pub type RouteFix = fn(&[i64]) -> Vec<i64>;

/// Right costs with wrong routes, and what mends those routes if anything does.
pub fn routes<'a>(ordinary: &[RatedTrial<'a>]) -> (Vec<FailureGroup<'a>>, Option<RouteFix>) {
    let wrong = only(ordinary, |rated| rated.is_charged && rated.result == CaseResult::HalfRight);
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
            let groups = mistakes.iter().filter_map(|&mistake| {
                FailureGroup::among(mistake, &wrong, move |trial| shows(mistake, trial))
            });
            return (groups.collect(), Some(fix));
        }
    }
    let is_missing = |trial: &Trial| route_with_right_cost(trial).is_some_and(<[i64]>::is_empty);
    let has_wrong_length = |trial: &Trial| {
        route_with_right_cost(trial)
            .is_some_and(|rows| route_cost(&trial.case.input, rows) == Err(Flaw::Length))
    };
    let group = if wrong.iter().all(|rated| is_missing(rated.trial)) {
        FailureGroup::among(ROUTE_MISSING, &wrong, is_missing)
    } else if wrong.iter().all(|rated| has_wrong_length(rated.trial)) {
        FailureGroup::among(ROUTE_LENGTH, &wrong, has_wrong_length)
    } else {
        FailureGroup::among(ROUTE_MISMATCH, &wrong, |trial| route_with_right_cost(trial).is_some())
    };
    (Vec::from_iter(group), None)
}

pub fn route_as_digits<'a>(tall: &[RatedTrial<'a>], fix: RouteFix) -> Option<FailureGroup<'a>> {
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

/// The route, if its cost is right.
fn route_with_right_cost<'a>(trial: &'a Trial) -> Option<&'a [i64]> {
    let (cost, rows) = split(trial.answer()?);
    if cost == trial.case.expected[0] { Some(rows) } else { None }
}

fn is_fixed_by(trial: &Trial, fix: RouteFix) -> bool {
    route_with_right_cost(trial)
        .is_some_and(|rows| route_cost(&trial.case.input, &fix(rows)) == Ok(trial.case.expected[0]))
}
