//! The graded trips.

use super::{Chess, Trip};
use crate::{Group, Suite};

pub fn suite() -> Suite {
    let listed = |name, trips: &[[i64; 4]]| {
        Group::new(name, &Chess, trips.iter().map(|&trip| Trip::new(trip).grid()))
    };
    let chosen = |name, test: &dyn Fn(Trip) -> bool| {
        Group::new(name, &Chess, Trip::all().into_iter().filter(|&trip| test(trip)).map(Trip::grid))
    };
    let names = ["short trips", "wide trips", "tall trips", "square trips", "to the far edges"];
    let kind = |trip: Trip| match trip.right() - trip.up() {
        _ if trip.ends_on_edge() => 4,
        _ if trip.length() <= 4 => 0,
        1.. => 1,
        ..0 => 2,
        0 => 3,
    };
    Suite {
        examples: listed("examples", &[[1, 1, 2, 2], [1, 1, 3, 3], [2, 2, 4, 3]]),
        correctness: names
            .iter()
            .enumerate()
            .map(|(index, name)| chosen(name, &|trip| kind(trip) == index))
            .collect(),
        efficiency: chosen("the longest trips", &|trip| trip.length() >= 12),
        // A search that stops only at the board's edge grows as its own start moves back,
        // so one run holds the target still and the other the start.
        probes: listed(
            "probes",
            &[[3, 3, 8, 8], [2, 2, 8, 8], [1, 1, 8, 8], [1, 1, 6, 6], [1, 1, 7, 7], [1, 1, 8, 8]],
        ),
    }
}
