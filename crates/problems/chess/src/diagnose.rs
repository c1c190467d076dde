//! Names a chessboard solution's mistakes. The far edges are looked at apart from the rest.

use runner::Failure;

use crate::Trip;
use crate::mistakes::*;
use problem::{CaseResult, FailureGroup, Mistake, RatedTrial, Trial};
use problem::{only, ordinary};

/// The first factorial that 32 bits cannot hold.
const OVERFLOWING_LENGTH: i64 = 13;
/// A constant takes the same steps on every trip, give or take a few.
const LEAST_SEARCH_STEPS: u64 = 50;
/// Far more moves than there are on a short trip.
const RUNAWAY_MOVES: u64 = 10_000;

pub fn mistakes<'a>(rated: &[RatedTrial<'a>]) -> Vec<FailureGroup<'a>> {
    let ordinary = ordinary(rated);
    let inner = only(&ordinary, |rated| !trip(rated.trial).ends_on_edge());
    let trials: Vec<&Trial> = inner.iter().map(|rated| rated.trial).collect();
    let mut failure_groups = Vec::new();
    for mistake in slips_behind(&trials).into_iter().chain(search(&trials)) {
        // From (1 1) an ignored start does no harm, so only the other slip shows there.
        let shows =
            move |trial: &Trial| (mistake == FIXED_START) != (trip(trial).x + trip(trial).y == 2);
        failure_groups.extend(
            FailureGroup::among(mistake, &inner, shows)
                .or_else(|| FailureGroup::any(mistake, &inner)),
        );
    }

    let edges = only(&ordinary, |rated| trip(rated.trial).ends_on_edge());
    let is_right_inside = inner.iter().all(|rated| rated.trial.passed);
    let is_edge = move |trial: &Trial| {
        is_right_inside && trial.answer().is_some()
            || trial.panicked_with("the len is 8 but the index is 8")
    };
    if let Some(group) = FailureGroup::among(BOARD_EDGE, &edges, is_edge)
        && group.trials.len() * 3 >= edges.len()
    {
        failure_groups.push(group);
    }

    let long = only(rated, |rated| rated.is_charged && rated.trial.case.kind.is_large());
    let (slow, wrong): (Vec<RatedTrial>, Vec<RatedTrial>) =
        long.into_iter().partition(|rated| rated.result == CaseResult::Stopped);
    let overflows = |rated: &RatedTrial| {
        trip(rated.trial).length() >= OVERFLOWING_LENGTH
            && (rated.trial.answer().is_some() || rated.trial.panicked_with("overflow"))
    };
    if wrong.iter().all(overflows) {
        failure_groups.extend(FailureGroup::any(OVERFLOW, &wrong));
    }
    failure_groups.extend(FailureGroup::among(SLOW, &slow, |trial| {
        trial.ran_out_of_steps() && trial.outcome.usage.prints == 0
    }));
    failure_groups
}

fn trip(trial: &Trial) -> Trip {
    Trip::of(&trial.case.input)
}

fn search(trials: &[&Trial]) -> Option<Mistake> {
    let always = |count: i64| trials.iter().all(|trial| trial.answer() == Some(&[count]));
    let steps = || trials.iter().map(|trial| trial.outcome.usage.steps);
    let searches = steps().max()? > steps().min()? + LEAST_SEARCH_STEPS;
    let walks_once =
        |trial: &&Trial| trial.outcome.usage.traced_calls == trip(trial).length().cast_unsigned();
    let runs_away = |trial: &&Trial| {
        matches!(trial.failure(), Some(Failure::Steps | Failure::Stack | Failure::Heap))
            && trial.outcome.usage.traced_calls > RUNAWAY_MOVES
    };

    if always(1) && trials.iter().all(walks_once) {
        Some(ONE_PATH)
    } else if searches && (always(1) || always(2)) {
        Some(VISITED)
    } else if trials.iter().all(runs_away) {
        Some(UNBOUNDED)
    } else {
        None
    }
}
