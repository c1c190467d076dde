//! The inputs and outputs of the exercises. There is no solver here.

pub mod chess;
pub mod cylinder;
pub mod punch;

#[doc(hidden)]
pub mod trace;
#[doc(hidden)]
pub mod words;

/// Has `cargo test` run the examples on that page.
#[cfg(doctest)]
#[doc = include_str!("../../../docs/rust.md")]
struct TheRustThatYouNeed;

/// Declares an exercise's examples as tests.
#[cfg(not(feature = "ignore-examples"))]
#[macro_export]
macro_rules! examples {
    ($($test:item)*) => { $(#[test] $test)* };
}

/// Declares an exercise's examples as tests, which are ignored while its file has a `todo!()`.
#[cfg(feature = "ignore-examples")]
#[macro_export]
macro_rules! examples {
    ($($test:item)*) => {
        $(#[test] #[cfg_attr(has_todo, ignore = "src/lib.rs still has a todo!()")] $test)*
    };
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
