use grid::Grid;

pub fn count_paths(from: puzzles::chess::Square, to: puzzles::chess::Square) -> u64 {
    oracle::paths(to.x as i64 - from.x as i64, to.y as i64 - from.y as i64) as u64
}

mod oracle {
//! The number of paths, by a formula.

/// The ways to order so many steps right and so many up.
pub fn paths(right: i64, up: i64) -> i64 {
    if right < 0 || up < 0 {
        0
    } else {
        (1..=up).fold(1, |ways, step| ways * (right + step) / step)
    }
}
}

mod grid {
//! The one shape that every input takes.

use std::ops::{Index, IndexMut};

/// A rectangle of numbers with at least one cell, indexed by `(row, col)`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Grid {
    cols: usize,
    cells: Vec<i64>,
}

impl Grid {
    pub fn from_fn(rows: usize, cols: usize, mut cell: impl FnMut(usize, usize) -> i64) -> Grid {
        assert!(rows > 0 && cols > 0, "a grid has a cell");
        Grid {
            cols,
            cells: (0..rows * cols).map(|index| cell(index / cols, index % cols)).collect(),
        }
    }

    pub fn from_rows<const COLS: usize>(rows: &[[i64; COLS]]) -> Grid {
        Grid::from_fn(rows.len(), COLS, |row, col| rows[row][col])
    }

    pub fn rows(&self) -> usize {
        self.cells.len() / self.cols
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

    pub(crate) fn transposed(&self) -> Grid {
        Grid::from_fn(self.cols, self.rows(), |row, col| self[(col, row)])
    }

    pub(crate) fn map(&self, change: impl Fn(i64) -> i64) -> Grid {
        Grid { cols: self.cols, cells: self.cells.iter().map(|&cell| change(cell)).collect() }
    }

    /// Copies without a run of rows or of columns, the largest cuts first.
    pub(crate) fn cuts(&self, least_side: usize) -> impl Iterator<Item = Grid> + '_ {
        let (rows, cols) = (self.rows(), self.cols);
        let lengths = std::iter::successors(Some(rows.max(cols) / 2), |&length| {
            (length > 1).then_some(length / 2)
        });
        let top_rows = Grid::from_fn(least_side.min(rows), cols, |row, col| self[(row, col)]);
        let runs_cut = lengths.filter(|&length| length > 0).flat_map(move |length| {
            let starts = move |side: usize| {
                (0..side)
                    .step_by(length)
                    .filter(move |start| start + length <= side && side >= length + least_side)
            };
            let past = move |index: usize, start: usize| {
                if index < start { index } else { index + length }
            };
            let fewer_cols = starts(cols).map(move |start| {
                Grid::from_fn(rows, cols - length, |row, col| self[(row, past(col, start))])
            });
            let fewer_rows = starts(rows).map(move |start| {
                Grid::from_fn(rows - length, cols, |row, col| self[(past(row, start), col)])
            });
            fewer_cols.chain(fewer_rows)
        });
        std::iter::once(top_rows).chain(runs_cut)
    }

    /// Copies with one cell replaced, by each of its `simpler` values in turn.
    pub(crate) fn simplifications(
        &self,
        simpler: fn(i64) -> Vec<i64>,
    ) -> impl Iterator<Item = Grid> + '_ {
        (0..self.area()).flat_map(move |index| {
            simpler(self.cells[index]).into_iter().map(move |value| {
                let mut copy = self.clone();
                copy.cells[index] = value;
                copy
            })
        })
    }

    /// The line `ROWS COLS`, then the rows.
    pub(crate) fn sized_text(&self, cell: fn(i64) -> String, separator: &str) -> String {
        let rows = self.cells.chunks(self.cols).map(|row| {
            row.iter().map(|&value| cell(value)).collect::<Vec<_>>().join(separator) + "\n"
        });
        format!("{} {}\n{}", self.rows(), self.cols, rows.collect::<String>())
    }
}

impl Index<(usize, usize)> for Grid {
    type Output = i64;

    #[inline]
    fn index(&self, (row, col): (usize, usize)) -> &i64 {
        &self.cells[row * self.cols + col]
    }
}

impl IndexMut<(usize, usize)> for Grid {
    #[inline]
    fn index_mut(&mut self, (row, col): (usize, usize)) -> &mut i64 {
        &mut self.cells[row * self.cols + col]
    }
}

/// Lays out a table of texts under a title, right-aligned, as lines of equal width.
pub(crate) fn panel(
    title: &str,
    rows: usize,
    cols: usize,
    cell: impl Fn(usize, usize) -> String,
) -> Vec<String> {
    let widths: Vec<usize> =
        (0..cols).map(|col| (0..rows).map(|row| cell(row, col).len()).max().unwrap_or(0)).collect();
    let line = |row| {
        (0..cols)
            .map(|col| format!("{:>1$}", cell(row, col), widths[col]))
            .collect::<Vec<_>>()
            .join(" ")
    };
    let lines: Vec<String> = std::iter::once(title.to_owned()).chain((0..rows).map(line)).collect();
    let width = lines.iter().map(String::len).max().unwrap_or(0);
    lines.iter().map(|line| format!("{line:width$}")).collect()
}

/// Puts panels of one height side by side, or one under another where a terminal is too narrow.
pub(crate) fn side_by_side(panels: &[Vec<String>]) -> String {
    let join = |line: usize| {
        panels.iter().map(|panel| panel[line].as_str()).collect::<Vec<_>>().join("    ")
    };
    let lines: Vec<String> = if join(0).len() <= 74 {
        (0..panels[0].len()).map(join).collect()
    } else {
        panels.join(&String::new())
    };
    lines.iter().map(|line| format!("{}\n", line.trim_end())).collect()
}
}
