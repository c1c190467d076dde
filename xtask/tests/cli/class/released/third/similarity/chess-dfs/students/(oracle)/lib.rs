use grid::Grid;

pub fn count_paths(from: puzzles::chess::Square, to: puzzles::chess::Square) -> u64 {
    oracle::paths(to.x as i64 - from.x as i64, to.y as i64 - from.y as i64) as u64
}

mod oracle {
//! The number of paths, by a formula.

/// The ways to order so many moves right and so many up.
pub fn paths(right: i64, up: i64) -> i64 {
    if right < 0 || up < 0 {
        0
    } else {
        (1..=up).fold(1, |ways, moves_up| ways * (right + moves_up) / moves_up)
    }
}
}

mod grid {
//! The one shape that every input takes.

use std::ops::{Index, IndexMut};

/// A rectangle of numbers with at least one cell, indexed by `(row, col)`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Grid {
    rows: usize,
    cols: usize,
    cells: Vec<i64>,
}

impl Grid {
    pub fn from_fn(rows: usize, cols: usize, mut cell: impl FnMut(usize, usize) -> i64) -> Grid {
        assert!(rows > 0 && cols > 0, "a grid has a cell");
        let mut cells = Vec::with_capacity(rows * cols);
        for row in 0..rows {
            for col in 0..cols {
                cells.push(cell(row, col));
            }
        }
        Grid { rows, cols, cells }
    }

    pub fn from_rows<const COLS: usize>(rows: &[[i64; COLS]]) -> Grid {
        Grid::from_fn(rows.len(), COLS, |row, col| rows[row][col])
    }

    pub fn rows(&self) -> usize {
        self.rows
    }

    pub fn cols(&self) -> usize {
        self.cols
    }

    /// Row by row.
    pub fn cells(&self) -> &[i64] {
        &self.cells
    }

    pub fn area(&self) -> usize {
        self.cells.len()
    }

    pub fn transposed(&self) -> Grid {
        Grid::from_fn(self.cols, self.rows(), |row, col| self[(col, row)])
    }

    /// With its columns in the opposite order.
    pub fn mirrored(&self) -> Grid {
        Grid::from_fn(self.rows(), self.cols, |row, col| self[(row, self.cols - 1 - col)])
    }

    pub fn map(&self, change: impl Fn(i64) -> i64) -> Grid {
        Grid { cells: self.cells.iter().map(|&cell| change(cell)).collect(), ..*self }
    }

    /// The line `ROWS COLS`, then the rows.
    pub fn sized_text(&self, cell: fn(i64) -> String, separator: &str) -> String {
        let mut text = format!("{} {}\n", self.rows(), self.cols);
        for row in self.cells.chunks(self.cols) {
            let cells: Vec<String> = row.iter().map(|&value| cell(value)).collect();
            text += &cells.join(separator);
            text.push('\n');
        }
        text
    }
}

impl Index<(usize, usize)> for Grid {
    type Output = i64;

    fn index(&self, (row, col): (usize, usize)) -> &i64 {
        &self.cells[row * self.cols + col]
    }
}

impl IndexMut<(usize, usize)> for Grid {
    fn index_mut(&mut self, (row, col): (usize, usize)) -> &mut i64 {
        &mut self.cells[row * self.cols + col]
    }
}
}
