//! Names a chessboard mistake. The most specific evidence is tried first.

use runner::Failure;

use super::{Trip, paths};
use crate::case::fails_only;
use crate::{Mistake, Trial};

const OVERFLOW: Mistake = Mistake {
    id: "32-bit-factorial",
    message: "You are right until a trip has 13 steps, and 13! is the first factorial that does not fit in 32 bits. Walking each path needs no large number.",
};

const BOARD_EDGE: Mistake = Mistake {
    id: "board-edge",
    message: "Your code goes wrong at row or column 8. Squares count from 1 to 8, but an array of 8 is indexed from 0 to 7.",
};

const VISITED: Mistake = Mistake {
    id: "visited-set",
    message: "Your search reaches the target only once or twice, however far it is. Do you skip squares that were visited before? A second arrival is a different path.",
};

const ONE_PATH: Mistake = Mistake {
    id: "one-path-only",
    message: "Your search walks one path to the target, and no other. From each square, do you try both right and up, or only the first that is possible?",
};

const DIAGONAL: Mistake = Mistake {
    id: "diagonal-step",
    message: "Your answers count paths that may also step diagonally. A step goes right or up, never both.",
};

const FIXED_START: Mistake = Mistake {
    id: "start-ignored",
    message: "Your answers are the paths from (1 1), whatever the start. Begin at `from`.",
};

const OFF_BY_ONE: Mistake = Mistake {
    id: "off-by-one",
    message: "Your answers are those for a target one square off. Check where your search stops: `<` or `<=`?",
};

const COUNTS_SQUARES: Mistake = Mistake {
    id: "counts-steps",
    message: "Your answers count the squares that the search passes through. Count only its arrivals at the target.",
};

const UNBOUNDED: Mistake = Mistake {
    id: "no-bound",
    message: "Your search never ends, even for the shortest trip. `right()` and `up()` go on past the board: give up on a square that has passed the target.",
};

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
