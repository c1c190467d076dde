//! A solution's table, as a recording shows it.

use crate::Grid;

/// A row and a column.
pub type Cell = (usize, usize);

/// Two coordinates as a solution counts them, which [`Board::place`](crate::Board) turns into a
/// cell.
pub type Point = (i64, i64);

/// Knows a table of this problem when it sees one.
pub trait Checker {
    /// How well a table that was filled on a sample fits this problem, mistakes and all.
    /// Nothing if it could be a table of something else.
    fn likeness(&self, sample: &Grid, table: &Table, answer: Option<&[i64]>) -> Option<usize>;
}

/// Which end of the input a solution counts from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Forwards,
    Backwards,
}

/// A solution's table, laid over the input.
pub struct Table {
    pub direction: Direction,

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
}

/// Every cell of a grid, row by row.
pub fn cells_of(grid: &Grid) -> impl Iterator<Item = Cell> + use<> {
    let cols = grid.cols();
    (0..grid.area()).map(move |index| (index / cols, index % cols))
}

pub fn point((row, col): Cell) -> Point {
    (row as i64, col as i64)
}
