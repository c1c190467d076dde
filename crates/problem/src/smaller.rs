//! Smaller and simpler copies of a grid, to find a small input that a solution fails on.
//!
//! A large grid has thousands of them, so each is made only when it is asked for.

use std::ops::Range;

use grids::Grid;

/// Copies without some rows or some columns, the smallest copies first.
pub fn cuts(grid: &Grid, least_side: usize) -> impl Iterator<Item = Grid> + '_ {
    let (rows, cols) = (grid.rows(), grid.cols());
    let mut removed = vec![(least_side.min(rows)..rows, 0..0)];
    let mut length = rows.max(cols) / 2;
    while length > 0 {
        if cols >= length + least_side {
            for start in (0..=cols - length).step_by(length) {
                removed.push((0..0, start..start + length));
            }
        }
        if rows >= length + least_side {
            for start in (0..=rows - length).step_by(length) {
                removed.push((start..start + length, 0..0));
            }
        }
        length /= 2;
    }
    removed.into_iter().map(|(rows, cols)| without(grid, rows, cols))
}

fn without(grid: &Grid, rows: Range<usize>, cols: Range<usize>) -> Grid {
    Grid::from_fn(grid.rows() - rows.len(), grid.cols() - cols.len(), |row, col| {
        let row = if row < rows.start { row } else { row + rows.len() };
        let col = if col < cols.start { col } else { col + cols.len() };
        grid[(row, col)]
    })
}

/// Copies with one cell replaced, by each of its `simpler` values in turn.
pub fn simplifications(
    grid: &Grid,
    simpler: fn(i64) -> Vec<i64>,
) -> impl Iterator<Item = Grid> + '_ {
    (0..grid.area()).flat_map(move |index| {
        let cell = (index / grid.cols(), index % grid.cols());
        simpler(grid[cell]).into_iter().map(move |value| {
            let mut copy = grid.clone();
            copy[cell] = value;
            copy
        })
    })
}
