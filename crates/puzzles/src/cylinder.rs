//! The grid of `cylinder-dp-rec` and `cylinder-dp-iter`.

use crate::trace::{Call, record};

/// A grid of weights whose top and bottom rows touch. Rows and columns count from 0.
///
/// ```
/// let grid = puzzles::cylinder::Cylinder::from_rows(&[[3, 1, 4], [2, 3, 5]]);
///
/// assert_eq!((grid.rows(), grid.cols(), grid.weight(1, 2)), (2, 3, 5));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cylinder {
    rows: usize,
    cols: usize,
    weights: Vec<i64>,
}

/// A way across a cylinder.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Route {
    /// The sum of the weights on the route.
    pub cost: i64,
    /// The row taken in each column, from left to right.
    pub rows: Vec<usize>,
}

impl Cylinder {
    /// Builds a cylinder from its rows.
    ///
    /// # Panics
    /// If there is no cell, or the rows differ in length.
    #[track_caller]
    pub fn from_rows(rows: &[impl AsRef<[i64]>]) -> Cylinder {
        let cols = rows.first().map_or(0, |row| row.as_ref().len());
        assert!(rows.iter().all(|row| row.as_ref().len() == cols), "the rows differ in length");
        Cylinder::from_cells(cols, rows.iter().flat_map(AsRef::as_ref).copied().collect())
    }

    /// Builds a cylinder from its weights, listed row by row.
    ///
    /// # Panics
    /// If the weights do not fill one or more whole rows.
    #[track_caller]
    pub fn from_cells(cols: usize, weights: Vec<i64>) -> Cylinder {
        Cylinder { rows: crate::whole_rows(weights.len(), cols), cols, weights }
    }

    /// The number of rows, at least 1.
    pub fn rows(&self) -> usize {
        self.rows
    }

    /// The number of columns, at least 1.
    pub fn cols(&self) -> usize {
        self.cols
    }

    /// The weight of a cell, within ±10^9.
    ///
    /// # Panics
    /// If the cell is outside the grid: `row` does not wrap by itself.
    #[track_caller]
    #[inline(never)]
    pub fn weight(&self, row: usize, col: usize) -> i64 {
        record(Call::Weight, row, col);
        self.weights[crate::cell_index((row, col), (self.rows, self.cols))]
    }
}
