//! Names a chessboard mistake. The most specific evidence is tried first.

use runner::Failure;

use super::Trip;
use super::mistakes::*;
use super::oracle::paths;
use crate::case::fails_only;
use crate::{Mistake, Trial};

pub fn diagnose(trials: &[Trial]) -> Option<Mistake> {
    let trip = |trial: &Trial| Trip::of(&trial.case.input);
    type Variant = (Mistake, fn(Trip) -> i64);
    let variants: [Variant; 8] = [
        (DIAGONAL, |trip| {
            (0..=trip.right().min(trip.up()))
                .map(|both| {
                    paths(trip.right() - both, trip.up() - both)
                        * paths(trip.length() - 2 * both, both)
                })
                .sum()
        }),
        (FIXED_START, |trip| paths(trip.a - 1, trip.b - 1)),
        (OFF_BY_ONE, |trip| paths(trip.right() - 1, trip.up() - 1)),
        (OFF_BY_ONE, |trip| paths(trip.right() + 1, trip.up() + 1)),
        (OFF_BY_ONE, |trip| paths(trip.right() - 1, trip.up())),
        (OFF_BY_ONE, |trip| paths(trip.right(), trip.up() - 1)),
        (COUNTS_SQUARES, |trip| paths(trip.right() + 1, trip.up() + 1) - 1),
        (COUNTS_SQUARES, |trip| paths(trip.right() + 1, trip.up() + 1) - 2),
    ];
    let agrees = |count: fn(Trip) -> i64| {
        trials.iter().all(|trial| trial.answer() == Some(&[count(trip(trial))]))
    };
    let steps = || trials.iter().map(|trial| trial.outcome.usage.steps);
    // A constant gives the same answers, but does no more work for a longer trip.
    let searches = steps().max() > steps().min().map(|least| least + 50);
    let walks_once =
        |trial: &Trial| trial.outcome.usage.traced_calls == trip(trial).length().cast_unsigned();
    let reads_past_the_edge =
        |trial: &Trial| trial.panicked_with("the len is 8 but the index is 8");
    let runs_away = |trial: &Trial| {
        matches!(trial.failure(), Some(Failure::Steps | Failure::Stack | Failure::Heap))
            && trial.outcome.usage.traced_calls > 10_000
    };

    if let Some((mistake, _)) = variants.into_iter().find(|&(_, count)| agrees(count)) {
        Some(mistake)
    } else if agrees(|_| 1) && trials.iter().all(walks_once) {
        Some(ONE_PATH)
    } else if searches && (agrees(|_| 1) || agrees(|_| 2)) {
        Some(VISITED)
    } else if fails_only(trials, |trial| {
        trip(trial).length() >= 13 && (trial.answer().is_some() || trial.panicked_with("overflow"))
    }) {
        Some(OVERFLOW)
    } else if fails_only(trials, reads_past_the_edge)
        || trials.iter().all(|trial| trial.passed != trip(trial).ends_on_edge())
    {
        Some(BOARD_EDGE)
    } else {
        trials.iter().all(runs_away).then_some(UNBOUNDED)
    }
}
