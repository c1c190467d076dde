//! What a problem must say, and what all problems share. It never compiles code.
//!
//! Each problem is a crate under `crates/problems/`. It declares its [`Exercise`]s, and implements
//! [`PlainProblem`]. One that needs types or pictures of its own implements [`Rules`] instead, and
//! as much of the other parts of a [`Problem`] as it likes.

mod answers;
mod case;
mod exercise;
mod lesson;
pub mod method;
mod mistake;
pub mod picture;
pub mod pieces;
mod plain;
mod rating;
mod rules;
mod sizes;
pub mod smaller;
mod table;
mod trial;

pub use answers::{Answers, as_solution, unsigned_list};
pub use case::{Case, CaseKind, Group, Suite};
pub use exercise::{Exercise, Part};
pub use fastrand::Rng;
pub use grids::Grid;
pub use grids::input::{InputError, Inputs, MAX_CELLS};
pub use lesson::{Board, Pictures};
pub use method::{
    LEAST_FRAME_BYTES, Method, NOT_RECURSIVE, RECURSION, Recursion, TechniqueResult,
    WorkingSolution,
};
pub use mistake::{FailureGroup, FailureTest, Mistake, only, ordinary, swapped_axes};
pub use plain::{PlainProblem, Shortcut};
pub use rating::rate_trials;
pub use rules::{Problem, Rules};
pub use sizes::Sizes;
pub use trial::{CaseResult, RatedTrial, Trial};

/// What a replay and a comparison ask of a problem.
pub mod replay {
    pub use crate::lesson::{Contest, Entrant, Lesson, Scene, Size};
    pub use crate::table::{Cell, Checker, Direction, Point, Table, TableEntry, cells_of, point};
}
