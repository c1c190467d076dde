//! The [`Grid`], the reader of typed inputs, and the oracles.
//!
//! This code loops over every cell of a large input, so it is built with optimisation. That takes
//! time, so it is kept apart from the rest of the crate `problems`.

mod grid;
pub mod input;
pub mod oracles;

pub use grid::Grid;
