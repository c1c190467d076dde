//! What a report, a replay and a comparison show of a problem. All of it is optional.

use std::ops::Range;

use crate::table::{Checker, Direction, Point};
use crate::{Case, Exercise, Grid};

pub trait Pictures {
    /// A picture of the right answer, beside the solution's if it gave one.
    fn draw(&self, _: &Case, _answer: Option<&[i64]>) -> String {
        String::new()
    }

    /// What a run is replayed on.
    fn board(&self, input: &Grid) -> Board {
        Board::of_cells(input, |cell| cell.to_string())
    }

    /// Without one, a run is replayed with no clue, and nothing is compared.
    fn lesson(&self) -> Option<&dyn Lesson> {
        None
    }
}

/// A grid of labels, and how a traced call's coordinates lie on it.
pub struct Board {
    pub cols: usize,
    /// Row by row, from the top.
    pub labels: Vec<String>,
    /// The names of the two coordinates.
    pub axes: [&'static str; 2],
    /// From coordinates to a row and a column, which may lie outside the board.
    pub place: fn(i64, i64) -> (i64, i64),
}

impl Board {
    pub fn of_cells(input: &Grid, label: fn(i64) -> String) -> Board {
        let labels = input.cells().iter().map(|&cell| label(cell)).collect();
        Board { cols: input.cols(), labels, axes: ["row", "col"], place: |row, col| (row, col) }
    }
}

/// How a problem makes sense of a recorded run.
pub trait Lesson {
    /// Inputs that show how a solution lays out its table. A counterexample is too small for
    /// that: on it, a table can look the same backwards or transposed.
    fn samples(&self) -> Vec<Grid>;

    /// The coordinates that a solution works on.
    fn bounds(&self, input: &Grid) -> [Range<i64>; 2] {
        [0..input.rows() as i64, 0..input.cols() as i64]
    }

    /// The points that a search may begin with, or none if it may begin anywhere.
    fn first_points(&self, _input: &Grid) -> Vec<Point> {
        Vec::new()
    }

    /// Whether the task needs a call for the same point again, so that a repeat is no waste.
    fn needs_repeats(&self) -> bool {
        false
    }

    /// What there is to draw: the right answer, and the solution's if it gave one.
    fn scene(&self, case: &Case, answer: Option<&[i64]>, direction: Direction) -> Scene;

    /// Present if solutions keep a table that can be checked.
    fn checker(&self) -> Option<&dyn Checker> {
        None
    }

    /// Present if a recursive solution can be set against a non-recursive one.
    fn contest(&self) -> Option<Contest> {
        None
    }
}

#[derive(Default)]
pub struct Scene {
    /// If the input is made of walls, they are drawn in place of the board's labels.
    pub walls: Option<Vec<Point>>,
    /// What the numbers of the right answer mean.
    pub legend: &'static str,
    pub right_values: Vec<(Point, i64)>,
    pub right_path: Vec<Point>,
    /// Blocks of cells that the right answer picks out, each by two opposite corners.
    pub right_blocks: Vec<[Point; 2]>,
    pub their_path: Vec<Point>,
}

/// Rows and columns.
pub type Size = (usize, usize);

/// What `compare` measures.
pub struct Contest {
    /// Of the problem, in one word.
    pub name: &'static str,
    pub recursive: Entrant,
    pub iterative: Entrant,
    /// Recursion without a memo, to show beside the references.
    pub unaided: Option<Entrant>,
    /// The input of a size. It is the same on every call.
    pub input: fn(Size) -> Grid,
    /// Sizes with ever more columns, which are charted.
    pub widening: Vec<Size>,
    /// Sizes with more rows, all as wide as one of those.
    pub heightening: Vec<Size>,
    /// Names the chart's axis: what grows from one of the widening sizes to the next.
    pub across: &'static str,
    /// One step along that axis.
    pub unit: &'static str,
    /// What two solutions agree on, in the plural: the first number of their answers.
    pub answers: &'static str,
    pub replayed: Size,
    /// If inputs can be wide enough to overflow a stack, the rows to try that on.
    pub overflow_rows: Option<usize>,
}

#[derive(Clone, Copy)]
pub struct Entrant {
    pub exercise: &'static Exercise,
    /// The method, in a word or two.
    pub method: &'static str,
    /// Its reference, within the exercise's folder under `solutions/`.
    pub reference: &'static str,
}
