//! The counts that known wrong searches give.

use super::Trip;
use super::mistakes::*;
use super::oracle::paths;
use crate::{Mistake, Trial};

type Slip<T> = (Option<Mistake>, fn(Trip) -> T);

/// Where a search may start, the right place first.
const STARTS: [Slip<Trip>; 2] =
    [(None, |trip| trip), (Some(FIXED_START), |trip| Trip { x: 1, y: 1, ..trip })];

/// What it may count, the right thing first.
const COUNTS: [Slip<i64>; 8] = [
    (None, |trip| paths(trip.right(), trip.up())),
    (Some(DIAGONAL), with_diagonals),
    (Some(OFF_BY_ONE), |trip| paths(trip.right() - 1, trip.up() - 1)),
    (Some(OFF_BY_ONE), |trip| paths(trip.right() + 1, trip.up() + 1)),
    (Some(OFF_BY_ONE), |trip| paths(trip.right() - 1, trip.up())),
    (Some(OFF_BY_ONE), |trip| paths(trip.right(), trip.up() - 1)),
    (Some(COUNTS_SQUARES), |trip| paths(trip.right() + 1, trip.up() + 1) - 1),
    (Some(COUNTS_SQUARES), |trip| paths(trip.right() + 1, trip.up() + 1) - 2),
];

/// The slips that give every one of these answers, if any do.
pub fn slips_behind(trials: &[&Trial]) -> Vec<Mistake> {
    for (start_slip, start) in STARTS {
        for (count_slip, count) in COUNTS {
            let gives = |trial: &&Trial| {
                trial.answer() == Some(&[count(start(Trip::of(&trial.case.input)))])
            };
            if trials.iter().all(gives) {
                return count_slip.into_iter().chain(start_slip).collect();
            }
        }
    }
    Vec::new()
}

fn with_diagonals(trip: Trip) -> i64 {
    let with =
        |both| paths(trip.right() - both, trip.up() - both) * paths(trip.length() - 2 * both, both);
    (0..=trip.right().min(trip.up())).map(with).sum()
}
