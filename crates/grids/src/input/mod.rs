//! Reads inputs as people type them. `scan` finds the rows, and `assemble` makes grids of them.

mod assemble;
mod scan;

use std::fmt;

use crate::Grid;

pub use scan::{is_title, lines};

/// The most cells in one file: 5,000 x 5,000.
pub const MAX_CELLS: usize = 25_000_000;

/// The inputs in one file.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Inputs {
    pub grids: Vec<Grid>,
    /// Each guess that was made, for standard error.
    pub notes: Vec<String>,
}

/// Why a file cannot be read. Lines and columns count from 1, as in an editor.
#[derive(Debug, PartialEq, Eq)]
pub struct InputError {
    place: Position,
    cause: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    pub line: usize,
    pub column: usize,
}

impl Position {
    pub const START: Position = Position { line: 1, column: 1 };

    pub fn new(line: usize, column: usize) -> Position {
        Position { line, column }
    }

    pub fn error(self, cause: impl Into<String>) -> InputError {
        InputError { place: self, cause: cause.into() }
    }
}

impl fmt::Display for InputError {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "line {}, column {}: {}", self.place.line, self.place.column, self.cause)
    }
}

impl std::error::Error for InputError {}

/// What a grid's cells are.
#[derive(Clone, Copy)]
pub enum Cells {
    /// Whole numbers, no further from zero than this.
    Numbers { most: i64 },
    /// Single characters, each standing for its index here.
    Symbols(&'static [char]),
}

/// Finds a fault in a whole grid: the cell's index, and the cause.
pub type GridCheck = fn(&Grid) -> Option<(usize, String)>;

pub fn read_grids(text: &str, cells: Cells, check: GridCheck) -> Result<Inputs, InputError> {
    assemble::assemble(scan::scan(text, cells)?, cells, check)
}

pub fn title_note(line: usize, title: &[char]) -> String {
    format!(
        "line {line} is read as a title: {}",
        text::one_line(title.iter().collect::<String>().trim(), 40)
    )
}
