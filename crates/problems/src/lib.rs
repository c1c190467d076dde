//! All that the grader knows about each problem: its rules, cases, oracle, pictures and mistakes.
//!
//! Each problem is one module, which implements [`Problem`] and declares its [`Exercise`]s.

mod chess;
mod cylinder;
mod punch;

mod case;
mod exercise;

mod guide;

mod method;
mod picture;
mod problem;
pub mod replay;
mod sign;
mod smaller;
mod standing;

pub use case::{Case, Group, Kind, Mistake, Suite, Trial};
pub use exercise::{Exercise, Technique};
pub use grids::Grid;
pub use grids::input::{InputError, Inputs, MAX_CELLS};
pub use guide::{Guide, Part};
pub use method::{Deed, Finding, LEAST_FRAME_BYTES, NOT_RECURSIVE, RECURSION, Subject, Verb};
pub use problem::{Board, Problem};
pub use sign::{Shows, Sign};
pub use standing::{Judged, Standing, judge};

pub use cylinder::exercises::{ITER as CYLINDER_ITER, REC as CYLINDER_REC};
pub use cylinder::random_cylinder;

/// Every exercise, in the order that JSON and CSV files list them.
pub static EXERCISES: &[&Exercise] = &[
    &punch::exercises::BFS,
    &cylinder::exercises::REC,
    &cylinder::exercises::ITER,
    &chess::exercises::DFS,
];

/// In the order that is suggested to students, from the easiest exercise to the hardest.
pub static GUIDES: &[&Guide] = &[
    &chess::exercises::DFS_GUIDE,
    &cylinder::exercises::REC_GUIDE,
    &cylinder::exercises::ITER_GUIDE,
    &punch::exercises::BFS_GUIDE,
];

/// Sorts exercises, by their names, into the suggested order. Those without a guide come last.
pub fn suggested_place(name: &str) -> usize {
    GUIDES.iter().position(|guide| guide.exercise.name == name).unwrap_or(GUIDES.len())
}
