//! Marks one solution, and says what is wrong with it.
//!
//! Start at `grade.rs`. It takes a file through five steps, each once and in this order:
//!
//! 1. build it, with the crate `runner`;
//! 2. `measure/` runs the cases, and notes what happened;
//! 3. `score.rs` turns that into points;
//! 4. `explain/` says why points were lost;
//! 5. `report.rs` holds the result, which [`render`] writes out.

mod explain;
mod grade;
mod measure;
pub mod render;
mod report;
mod score;

mod cache;
mod course;
mod files;
mod parallel;
mod progress;
#[path = "replay/mod.rs"] // An earlier handout may have left a `replay.rs` here.
pub mod replay;
mod rubric;
mod templates;
mod unmarked;

pub use course::Course;
pub use explain::failure::{describe_failure, verdict_of};
pub use files::{files_under, list_files, write_file};
pub use grade::Grader;
pub use measure::trials::{graded_job, hit_backstop, run_case};
pub use parallel::{cores, parallel_map};
pub use problems::{LEAST_FRAME_BYTES, NOT_RECURSIVE, RECURSION};
pub use replay::Replay;
pub use report::{
    Cap, Check, Clue, Counterexample, Diagnosis, Probe, Report, ShownMistake, Status, Verdict,
};
pub use rubric::Rubric;
pub use templates::{Templates, is_started};
pub use unmarked::{build_to_run, patient_job};
