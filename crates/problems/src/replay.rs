//! What a replay and a comparison ask of a problem.

use std::ops::Range;

use crate::{Case, Exercise, Grid};

/// A row and a column.
pub type Cell = (usize, usize);
/// Two coordinates as a solution counts them, which [`Board::place`](crate::Board) turns into a cell.
pub type Point = (i64, i64);

/// How a problem makes sense of a recorded run.
pub trait Lesson {
    /// Inputs that show how a solution lays out its table. A counterexample is too small for
    /// that: on it, a table can look the same backwards or transposed.
    fn samples(&self) -> Vec<Grid>;

    /// The coordinates that a solution works on.
    fn field(&self, input: &Grid) -> [Range<i64>; 2] {
        [0..input.rows() as i64, 0..input.cols() as i64]
    }

    /// The points that a search may begin with, or none if it may begin anywhere.
    fn first_points(&self, _input: &Grid) -> Vec<Point> {
        Vec::new()
    }

    /// What there is to draw: the right answer, and the solution's if it gave one.
    fn scene(&self, case: &Case, answer: Option<&[i64]>, direction: Direction) -> Scene;

    /// Present if solutions keep a table that can be checked.
    fn checker(&self) -> Option<&dyn Checker> {
        None
    }

    /// Where a search with a wrong answer went wrong, going by the points that it came to.
    fn check_visits(&self, _: &Case, _visits: &[Point], _answer: &[i64]) -> Option<WrongVisit> {
        None
    }

    /// Present if a recursive solution can be set against a non-recursive one.
    fn contest(&self) -> Option<Contest> {
        None
    }
}

/// Knows what a right table holds.
pub trait Checker {
    /// How well a table that was filled on a sample fits this problem, mistakes and all.
    /// Nothing if it could be a table of something else.
    fn likeness(&self, sample: &Grid, table: &Table, answer: Option<&[i64]>) -> Option<usize>;

    /// Where the table behind a wrong answer goes wrong.
    fn check(&self, case: &Case, table: &Table, answer: &[i64]) -> Option<Finding>;

    /// If a cell's entry is too high, but may be the cost of a real way to it: the cell that the
    /// best way comes from.
    fn better_way_from(&self, _: &Case, _: &Table, _: Cell) -> Option<Cell> {
        None
    }
}

/// Which end of the input a solution counts from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Forwards,
    Backwards,
}

/// A solution's table, laid over the input.
pub struct Table {
    /// Words for it in the solution's own names, such as "your table `cost`".
    pub title: String,
    pub direction: Direction,
    /// Whether its indices are just the row and the column.
    pub is_plain: bool,
    pub cols: usize,
    /// Row by row, all that each cell has held. The last entry is its final one.
    pub cells: Vec<Vec<Entry>>,
}

#[derive(Clone, Copy, Debug)]
pub struct Entry {
    pub value: i64,
    /// Grows with each entry made.
    pub time: usize,
    /// Whether it is only what the table was filled with to begin with.
    pub is_placeholder: bool,
}

pub enum Finding {
    /// This cell's final entry is wrong. `truth` ends the sentence "line 9 sets it to 5, but".
    WrongEntry { cell: Cell, truth: String },
    /// This cell has no entry, though `truth`, which ends "it is never worked out, but".
    NoEntry { cell: Cell, truth: String },
    /// No entry is to blame, as the sentence says.
    Elsewhere(String),
}

pub struct WrongVisit {
    /// An index into the visits.
    pub visit: usize,
    /// The point that the message is about.
    pub point: Point,
    pub message: String,
}

impl Table {
    pub fn held(&self, (row, col): Cell) -> &[Entry] {
        &self.cells[row * self.cols + col]
    }

    pub fn last(&self, cell: Cell) -> Option<Entry> {
        self.held(cell).last().copied()
    }

    /// The final entry, unless it is a placeholder.
    pub fn worked_out(&self, cell: Cell) -> Option<Entry> {
        self.last(cell).filter(|entry| !entry.is_placeholder)
    }

    /// Whether a cell has only ever held more than `right`.
    pub(crate) fn stays_above(&self, cell: Cell, right: i64) -> bool {
        let mut worked_out = self.held(cell).iter().filter(|entry| !entry.is_placeholder);
        worked_out.all(|entry| entry.value > right)
    }

    /// Words for a cell that has just been named by its indices.
    pub(crate) fn that_cell(&self, (row, col): Cell) -> String {
        if self.is_plain {
            "that cell".to_owned()
        } else {
            format!("that cell (row {row}, column {col})")
        }
    }
}

/// Every cell of a grid, row by row.
pub(crate) fn cells_of(grid: &Grid) -> impl Iterator<Item = Cell> + use<> {
    let cols = grid.cols();
    (0..grid.area()).map(move |index| (index / cols, index % cols))
}

pub(crate) fn point((row, col): Cell) -> Point {
    (row as i64, col as i64)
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
