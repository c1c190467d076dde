//! The grader's own solvers. Every student has their source, so none uses the method taught.
//!
//! Each file may use only `std` and `crate::Grid`, as `check` also marks it like a student's file.

pub mod chess;
pub mod cylinder;
pub mod punch;
