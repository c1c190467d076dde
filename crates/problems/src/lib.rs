//! All that the grader knows about each problem: its rules, cases, oracle, pictures and mistakes.
//!
//! Each problem is one module, which implements [`Problem`] and declares its [`Exercise`]s.

mod chess;
mod cylinder;
mod punch;

mod case;
mod guide;
mod mistake;
mod picture;
#[path = "problem/mod.rs"] // An earlier handout may have left a `problem.rs` here.
mod problem;
mod rating;
mod smaller;
mod table;
mod technique;
mod trial;

pub use case::{Case, CaseKind, Group, Suite};
pub use grids::Grid;
pub use grids::input::{InputError, Inputs, MAX_CELLS};
pub use guide::{Guide, Part};
pub use mistake::{FailureGroup, FailureTest, Mistake};
pub use problem::exercise::Exercise;
pub use problem::method::{
    EventKind, LEAST_FRAME_BYTES, NOT_RECURSIVE, RECURSION, RunEvent, WorkingSolution,
};
pub use problem::{Board, Problem};
pub use rating::rate_trials;
pub use technique::{Technique, TechniqueResult};
pub use trial::{CaseResult, RatedTrial, Trial};

/// What a replay and a comparison ask of a problem.
pub mod replay {
    pub use crate::problem::lesson::{Contest, Entrant, Lesson, Scene, Size, WrongVisit};
    pub use crate::table::{Cell, Checker, Direction, Point, Table, TableEntry, TableError};
}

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
