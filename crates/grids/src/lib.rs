//! The [`Grid`], and the reader of typed inputs.
//!
//! This code loops over every cell of a large input, so it is built with optimisation. That takes
//! time, so it is kept apart from the crate `problem`.

mod grid;
pub mod input;

pub use grid::Grid;

/// For a file that needs a [`Grid`], and cannot use this crate.
pub const GRID_SOURCE: &str = include_str!("grid.rs");
