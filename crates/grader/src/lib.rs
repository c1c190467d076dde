//! Marks one solution, and says what is wrong with it.
//!
//! Start at `grade.rs`. It takes a file through these phases, in this order:
//!
//! 1. `builds.rs` builds it, and later makes every other build of it too;
//! 2. `measure/` runs the cases, and notes what happened;
//! 3. `slip/` looks for one small change that mends it, and builds and measures that copy;
//! 4. `evidence.rs` picks what the mark rests on, and `score.rs` turns that into points;
//! 5. `explain/` says why points were lost;
//! 6. `marking.rs` puts that into a [`Report`], which [`render`] writes out.

mod builds;
mod built_file;
mod evidence;
mod explain;
mod grade;
mod likeness;
mod marking;
mod measure;
mod pasted;
mod recording;
pub mod render;
mod report;
mod score;
mod slip;

mod cache;
mod course;
mod files;
mod parallel;
mod points;
mod progress;
mod rubric;
mod templates;
mod unmarked;

pub use builds::Builds;
pub use course::Course;
pub use files::{files_under, list_files, write_file, write_file_like};
pub use grade::Grader;
pub use likeness::Wording;
pub use measure::trials::{hit_time_or_output_limit, run_case};
pub use parallel::{cores, parallel_map};
pub use points::Points;
pub use replay::Clue;
pub use report::{
    Cap, Check, Counterexample, Diagnosis, Probe, Report, ShownMistake, Status, Verdict, verdict_of,
};
pub use rubric::Rubric;
pub use templates::Templates;
pub use unmarked::{patient_job, replay_of};
