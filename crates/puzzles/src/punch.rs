//! The town of `punch-bfs`.

use crate::trace::{Call, record};

/// A grid of open and blocked cells. Rows and columns count from 0.
///
/// ```
/// let town = puzzles::punch::Town::from_rows(&[".##", "##."]);
///
/// assert_eq!((town.rows(), town.cols(), town.is_blocked(0, 1)), (2, 3, true));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Town {
    rows: usize,
    cols: usize,
    blocked: Vec<bool>,
}

impl Town {
    /// Builds a town from rows of `.` (open) and `#` (blocked).
    ///
    /// # Panics
    /// If there is no cell, the rows differ in length, or they hold any other character.
    #[track_caller]
    pub fn from_rows(rows: &[&str]) -> Town {
        let cols = rows.first().map_or(0, |row| row.len());
        assert!(rows.iter().all(|row| row.len() == cols), "the rows differ in length");
        let drawing = rows.concat();
        assert!(drawing.chars().all(|cell| ".#".contains(cell)), "a cell is `.` or `#`");
        let cells: Vec<i64> = drawing.chars().map(|cell| i64::from(cell == '#')).collect();
        Town::from_cells(cols, &cells)
    }

    /// Builds a town from its cells, listed row by row: 0 is open and 1 is blocked.
    ///
    /// # Panics
    /// If the cells do not fill one or more whole rows.
    #[track_caller]
    pub fn from_cells(cols: usize, cells: &[i64]) -> Town {
        let blocked = cells.iter().map(|&cell| cell != 0).collect();
        Town { rows: crate::whole_rows(cells.len(), cols), cols, blocked }
    }

    /// The number of rows, at least 1.
    pub fn rows(&self) -> usize {
        self.rows
    }

    /// The number of columns, at least 1.
    pub fn cols(&self) -> usize {
        self.cols
    }

    /// Whether a cell is a wall.
    ///
    /// # Panics
    /// If the cell is outside the town.
    #[track_caller]
    #[inline(never)]
    pub fn is_blocked(&self, row: usize, col: usize) -> bool {
        record(Call::IsBlocked, row, col);
        self.blocked[crate::cell_index((row, col), (self.rows, self.cols))]
    }
}
