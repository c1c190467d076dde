//! Trips as text.

use super::oracle::paths;
use super::{SIDE, Trip};
use crate::Grid;
use crate::picture::{panel, side_by_side};

pub fn path_counts(input: &Grid) -> String {
    let trip = Trip::of(input);
    let square = |row: usize, col: usize| match (col as i64, SIDE - row as i64) {
        (0, 0) => String::new(),
        (0, y) => format!("y={y}"),
        (x, 0) => format!("x={x}"),
        (x, y) if (x, y) == (trip.a, trip.b) => format!("[{}]", paths(trip.right(), trip.up())),
        (x, y) if (x, y) == (trip.x, trip.y) => "(1)".to_owned(),
        (x, y) if (trip.x..=trip.a).contains(&x) && (trip.y..=trip.b).contains(&y) => {
            format!("{} ", paths(x - trip.x, y - trip.y))
        }
        _ => ". ".to_owned(),
    };
    let board = panel("paths to each square", SIDE as usize + 1, SIDE as usize + 1, square);
    format!("{}( ) start    [ ] target\n", side_by_side(&[board]))
}
