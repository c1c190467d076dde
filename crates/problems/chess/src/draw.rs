//! Trips as text: for a report, and for `run --explain`.

use crate::oracle::paths;
use crate::{SIDE, Trip};
use problem::Grid;
use problem::picture::{panel, side_by_side};

const MOST_PATHS: i64 = 20;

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

/// The method taught, worked through on one input.
pub fn method(input: &Grid) -> String {
    let trip = Trip::of(input);
    let total = paths(trip.right(), trip.up());
    if total == 0 {
        return "The target is to the left of the start or below it, so no path reaches it.\n"
            .to_owned();
    }
    let mut shown =
        "The search follows these paths in order. It tries right before up. After each\n\
        path, it goes back to the last square that has a move left to try. An empty\n\
        space means the same square as in the line above.\n\n"
            .to_owned();
    let mut previous = Vec::new();
    for number in 0..total.min(MOST_PATHS) {
        let path = path(trip, number);
        let shared = path.iter().zip(&previous).take_while(|(now, before)| now == before).count();
        let fresh: String = path[shared..].iter().map(|(x, y)| format!("({x} {y})")).collect();
        shown += &format!("{:>2}  {}{fresh}\n", number + 1, "     ".repeat(shared));
        previous = path;
    }
    if total > MOST_PATHS {
        shown += &format!("... and {} more\n", text::number((total - MOST_PATHS) as u64));
    }
    shown + "\nEach path to the target counts 1, so no square is marked as visited.\n"
}

/// The squares of one path. The oracle says how many paths start with a move right, and those
/// have the lower numbers.
fn path(mut rest: Trip, mut number: i64) -> Vec<(i64, i64)> {
    let mut squares = vec![(rest.x, rest.y)];
    while rest.length() > 0 {
        let by_the_right = paths(rest.right() - 1, rest.up());
        if number < by_the_right {
            rest.x += 1;
        } else {
            number -= by_the_right;
            rest.y += 1;
        }
        squares.push((rest.x, rest.y));
    }
    squares
}
