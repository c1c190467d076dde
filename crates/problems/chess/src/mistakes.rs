//! The chessboard mistakes that have a name, and the answers that some of them give.

use crate::Trip;
use crate::oracle::paths;
use problem::{Mistake, Trial};

pub const OVERFLOW: Mistake = Mistake::new(
    "32-bit-factorial",
    "Your answers are right until a trip has 13 moves. 13! is the first factorial that does not fit in 32 bits. If you walk each path, you need no large number.",
);

pub const BOARD_EDGE: Mistake = Mistake::new(
    "board-edge",
    "Your code fails when the target has x = 8 or y = 8. Squares count from 1 to 8, so 8 is still on the board. Check each place where your code uses the size of the board.",
);

pub const VISITED: Mistake = Mistake::guessed(
    "visited-set",
    "Your search counts only one or two paths, however far away the target is. Something ends it too early, or makes it skip a square that it must enter again. Each arrival at the target is a different path.",
);

pub const ONE_PATH: Mistake = Mistake::new(
    "one-path-only",
    "Your search walks one path to the target, and no other. From each square, do you try both right and up, or only the first that is possible?",
);

pub const DIAGONAL: Mistake = Mistake::new(
    "diagonal-step",
    "Your answers also count paths with diagonal moves. A move goes right or up, never both.",
);

pub const FIXED_START: Mistake = Mistake::new(
    "start-ignored",
    "Your answers are the paths from (1 1), whatever the start. Begin at `from`.",
);

pub const OFF_BY_ONE: Mistake = Mistake::new(
    "off-by-one",
    "Your answers are right for a target that is one square away from the real one. Check where your search starts and where it stops.",
);

pub const COUNTS_SQUARES: Mistake = Mistake::new(
    "counts-steps",
    "Your answers count all the squares that the search visits. Count only its arrivals at the target.",
);

pub const UNBOUNDED: Mistake = Mistake::new(
    "no-bound",
    "Your search never ends, even for the shortest trip. `right()` and `up()` do not stop at the edge of the board. End a branch when its square has gone past the target.",
);

pub const FORMULA_OR_TABLE: Mistake = Mistake::new(
    "formula-or-table",
    "Your code does about the same work for many paths as for few, so a formula, a table or a memo is counting them. This exercise asks for a depth-first search that walks each path.",
);

pub const BREADTH_FIRST: Mistake = Mistake::new(
    "breadth-first",
    "Your search is breadth first: it keeps every unfinished path at once, as a queue does. A depth-first search finishes one path before it starts the next. Take squares from the end that you add them to.",
);

pub const SLOW: Mistake = Mistake::new(
    "slow-on-long-trips",
    "Your code is too slow on long trips, which have thousands of paths. Does it compare each path with the earlier ones, or go on after it has passed the target? No path can be found twice, so it is enough to count them.",
);

type Choice<T> = (Option<Mistake>, fn(Trip) -> T);

/// Where a search may start, the right place first.
const STARTS: [Choice<Trip>; 2] =
    [(None, |trip| trip), (Some(FIXED_START), |trip| Trip { x: 1, y: 1, ..trip })];

/// What it may count, the right thing first.
const COUNTS: [Choice<i64>; 8] = [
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
                return [count_slip, start_slip].into_iter().flatten().collect();
            }
        }
    }
    Vec::new()
}

/// The paths that there would be if a move could go right and up at once.
fn with_diagonals(trip: Trip) -> i64 {
    let mut total = 0;
    for diagonals in 0..=trip.right().min(trip.up()) {
        let (right, up) = (trip.right() - diagonals, trip.up() - diagonals);
        // The orders of the straight moves, times the ways to put the diagonal moves among them.
        total += paths(right, up) * paths(right + up, diagonals);
    }
    total
}
