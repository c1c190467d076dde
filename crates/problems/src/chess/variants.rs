//! The counts that known wrong searches give.

use super::Trip;
use super::mistakes::*;
use super::oracle::paths;
use crate::{Mistake, Trial};

type Variant = (Mistake, fn(Trip) -> i64);

const SLIPS: [Variant; 8] = [
    (DIAGONAL, with_diagonals),
    (FIXED_START, |trip| paths(trip.a - 1, trip.b - 1)),
    (OFF_BY_ONE, |trip| paths(trip.right() - 1, trip.up() - 1)),
    (OFF_BY_ONE, |trip| paths(trip.right() + 1, trip.up() + 1)),
    (OFF_BY_ONE, |trip| paths(trip.right() - 1, trip.up())),
    (OFF_BY_ONE, |trip| paths(trip.right(), trip.up() - 1)),
    (COUNTS_SQUARES, |trip| paths(trip.right() + 1, trip.up() + 1) - 1),
    (COUNTS_SQUARES, |trip| paths(trip.right() + 1, trip.up() + 1) - 2),
];

/// The slip that gives every one of these answers, if there are any.
pub fn slip_behind(trials: &[&Trial]) -> Option<Mistake> {
    let gives = |count: fn(Trip) -> i64| {
        trials.iter().all(|trial| trial.answer() == Some(&[count(Trip::of(&trial.case.input))]))
    };
    SLIPS
        .into_iter()
        .find(|&(_, count)| !trials.is_empty() && gives(count))
        .map(|(mistake, _)| mistake)
}

fn with_diagonals(trip: Trip) -> i64 {
    let with =
        |both| paths(trip.right() - both, trip.up() - both) * paths(trip.length() - 2 * both, both);
    (0..=trip.right().min(trip.up())).map(with).sum()
}
