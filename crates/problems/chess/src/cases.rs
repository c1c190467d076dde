//! The graded trips: every one that is legal.

use crate::{Chess, SHORT_TRIP, Trip};
use problem::{CaseKind, Group, Suite};

/// From this length a trip can have hundreds of paths, which slow code does not finish.
const LONG_TRIP: i64 = 11;

pub fn suite() -> Suite {
    let listed = |name, trips: &[[i64; 4]]| {
        Group::new(name, &Chess, trips.iter().map(|&trip| Trip::new(trip).grid()))
    };
    // Each group takes its trips from those that the groups before it left.
    let mut left = Trip::all();
    let mut group = |name, test: fn(Trip) -> bool| {
        Group::new(name, &Chess, left.extract_if(.., |trip| test(*trip)).map(Trip::grid))
    };
    let efficiency =
        group("long trips", |trip| trip.length() >= LONG_TRIP).of_kind(CaseKind::Large);
    let far_edges = group("to the far edges", Trip::ends_on_edge);
    let correctness = vec![
        group("short trips", |trip| trip.length() <= SHORT_TRIP),
        group("thin trips", |trip| trip.right().min(trip.up()) == 1),
        group("broad trips", |_| true).guess_proof(),
        far_edges,
    ];
    // A search that stops only at the board's edge grows as its own start moves back, so one run
    // holds the target still and the other the start. None ends on the edge, where slips are.
    let probes =
        [[6, 6, 7, 7], [3, 3, 7, 7], [1, 1, 7, 7], [1, 1, 2, 2], [1, 1, 5, 5], [1, 1, 7, 7]];
    Suite {
        examples: listed("examples", &[[1, 1, 2, 2], [1, 1, 3, 3], [2, 2, 4, 3]]),
        correctness,
        efficiency,
        probes: listed("probes", &probes).of_kind(CaseKind::Large),
    }
}
