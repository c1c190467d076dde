//! What a replay and a comparison show of this problem.

use std::ops::Range;

use crate::exercises::DFS;
use crate::oracle::paths;
use crate::{Chess, SIDE, Trip};
use problem::replay::{Contest, Direction, Entrant, Lesson, Point, Scene};
use problem::{Board, Case, Grid};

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

impl Lesson for Chess {
    /// Away from the corner and not square, so that no other way to count squares fits it.
    fn samples(&self) -> Vec<Grid> {
        vec![Trip::new([5, 4, 7, 7]).grid()]
    }

    fn bounds(&self, input: &Grid) -> [Range<i64>; 2] {
        let trip = Trip::of(input);
        [trip.x..trip.a + 1, trip.y..trip.b + 1]
    }

    /// The start or the target, or one move from either towards the other.
    fn first_points(&self, input: &Grid) -> Vec<Point> {
        let Trip { x, y, a, b } = Trip::of(input);
        vec![(x, y), (x + 1, y), (x, y + 1), (a, b), (a - 1, b), (a, b - 1)]
    }

    fn needs_repeats(&self) -> bool {
        true
    }

    fn scene(&self, case: &Case, _: Option<&[i64]>, _: Direction) -> Scene {
        let [xs, ys] = self.bounds(&case.input);
        let mut right_values = Vec::new();
        for x in xs.clone() {
            for y in ys.clone() {
                right_values.push(((x, y), paths(x - xs.start, y - ys.start)));
            }
        }
        Scene { legend: "paths to each square", right_values, ..Scene::default() }
    }

    fn contest(&self) -> Option<Contest> {
        let entrant = |method, reference| Entrant { exercise: &DFS, method, reference };
        Some(Contest {
            name: "chess",
            recursive: entrant("call stack", "src/recursive.rs"),
            iterative: entrant("explicit stack", "src/lib.rs"),
            unaided: None,
            input: |(rows, cols)| Trip::new([1, 1, cols as i64, rows as i64]).grid(),
            widening: (2..=SIDE as usize).map(|side| (side, side)).collect(),
            heightening: Vec::new(),
            across: "squares on each side",
            unit: "square",
            answers: "counts",
            replayed: (3, 4),
            overflow_rows: None,
        })
    }
}
