//! A solution's table, as a recording shows it, and how a problem checks that table.

use crate::{Case, Grid};

/// A row and a column.
pub type Cell = (usize, usize);

/// Two coordinates as a solution counts them, which [`Board::place`](crate::Board) turns into a
/// cell.
pub type Point = (i64, i64);

/// Knows what a right table holds.
pub trait Checker {
    /// How well a table that was filled on a sample fits this problem, mistakes and all.
    /// Nothing if it could be a table of something else.
    fn likeness(&self, sample: &Grid, table: &Table, answer: Option<&[i64]>) -> Option<usize>;

    /// Where the table behind a wrong answer goes wrong.
    fn check(&self, case: &Case, table: &Table, answer: &[i64]) -> Option<TableError>;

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
    pub cells: Vec<Vec<TableEntry>>,
}

#[derive(Clone, Copy, Debug)]
pub struct TableEntry {
    pub value: i64,
    /// Grows with each entry made.
    pub time: usize,
    /// Whether it is only what the table was filled with to begin with.
    pub is_placeholder: bool,
}

pub enum TableError {
    /// This cell's final entry is wrong. `truth` ends the sentence "line 9 sets it to 5, but".
    WrongEntry { cell: Cell, truth: String },
    /// This cell has no entry, though `truth`, which ends "it is never worked out, but".
    NoEntry { cell: Cell, truth: String },
    /// No entry is to blame, as the sentence says.
    Elsewhere(String),
}

impl Table {
    pub fn held(&self, (row, col): Cell) -> &[TableEntry] {
        &self.cells[row * self.cols + col]
    }

    pub fn last(&self, cell: Cell) -> Option<TableEntry> {
        self.held(cell).last().copied()
    }

    /// The final entry, unless it is a placeholder.
    pub fn worked_out(&self, cell: Cell) -> Option<TableEntry> {
        self.last(cell).filter(|entry| !entry.is_placeholder)
    }

    /// Whether a cell has only ever held more than `right`.
    pub fn stays_above(&self, cell: Cell, right: i64) -> bool {
        let mut worked_out = self.held(cell).iter().filter(|entry| !entry.is_placeholder);
        worked_out.all(|entry| entry.value > right)
    }

    /// Words for a cell that has just been named by its indices.
    pub fn that_cell(&self, (row, col): Cell) -> String {
        if self.is_plain {
            "that cell".to_owned()
        } else {
            format!("that cell (row {row}, column {col})")
        }
    }
}

/// Every cell of a grid, row by row.
pub fn cells_of(grid: &Grid) -> impl Iterator<Item = Cell> + use<> {
    let cols = grid.cols();
    (0..grid.area()).map(move |index| (index / cols, index % cols))
}

pub fn point((row, col): Cell) -> Point {
    (row as i64, col as i64)
}
