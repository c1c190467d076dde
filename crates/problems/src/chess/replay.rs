//! What a replay shows of this problem.

use super::{Chess, SIDE, Trip};
use crate::replay::Lesson;
use crate::{Board, Grid};

impl Lesson for Chess {}

pub fn board(input: &Grid) -> Board {
    let trip = Trip::of(input);
    let label = |square| match square {
        _ if square == (trip.a, trip.b) => "to",
        _ if square == (trip.x, trip.y) => "from",
        _ => "",
    };
    let squares = (1..=SIDE).rev().flat_map(|y| (1..=SIDE).map(move |x| (x, y)));
    let labels = squares.map(|square| label(square).to_owned()).collect();
    Board {
        cols: SIDE as usize,
        labels,
        axes: ["x", "y"],
        place: |x, y| (SIDE.wrapping_sub(y), x.wrapping_sub(1)),
    }
}
