//! The inputs and outputs of the exercises. There is no solver here.

pub mod chess;
pub mod cylinder;
pub mod punch;
#[doc(hidden)]
pub mod trace;

/// Declares an exercise's examples as tests.
///
/// They fail until the exercise is solved, so a test of the whole workspace ignores them.
#[cfg(not(feature = "ignore-examples"))]
#[macro_export]
macro_rules! examples {
    ($($test:item)*) => { $(#[test] $test)* };
}

/// Declares an exercise's examples as tests, which this build ignores.
#[cfg(feature = "ignore-examples")]
#[macro_export]
macro_rules! examples {
    ($($test:item)*) => { $(#[test] #[ignore = "run with `cargo test -p EXERCISE`"] $test)* };
}

#[track_caller]
fn whole_rows(cells: usize, cols: usize) -> usize {
    assert!(cells > 0 && cells.is_multiple_of(cols), "{cells} cells do not fill rows of {cols}");
    cells / cols
}

#[track_caller]
fn cell_index((row, col): (usize, usize), (rows, cols): (usize, usize)) -> usize {
    assert!(
        row < rows && col < cols,
        "row {row}, column {col} is out of bounds: the grid has {rows} rows and {cols} columns"
    );
    row * cols + col
}
