//! Marks one solution, and says what is wrong with it.
//!
//! Start at `grade.rs`. It takes a file through these phases, in this order:
//!
//! 1. `builds.rs` builds it, and later makes every other build of it too;
//! 2. `gather.rs` collects the `Evidence`. `measure/` runs the cases, `slip/` looks for one small
//!    change that mends the file, `diagnose/` finds a small input for each mistake, and `pieces/`
//!    reads the method from recorded runs;
//! 3. `best_mark.rs` picks what the mark rests on, and `score.rs` turns that into points;
//! 4. `explain/` says why points were lost;
//! 5. `marking.rs` puts that into a [`Report`], which [`render`] writes out.
//!
//! From step 3 on, nothing is built or run.

mod best_mark;
mod builds;
mod built_file;
mod diagnose;
mod evidence;
mod explain;
mod gather;
mod grade;
mod likeness;
mod marking;
mod measure;
mod pasted;
mod pieces;
pub mod render;
mod report;
mod score;
mod slip;
#[cfg(test)]
mod tests;

mod cache;
mod course;
mod files;
mod hints;
mod parallel;
mod points;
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
pub use report::{
    Cap, Check, Clue, Counterexample, Diagnosis, Mend, Probe, Report, ShownMistake, ShownPart,
    Status, Verdict, verdict_of,
};
pub use rubric::Rubric;
pub use templates::Templates;
pub use unmarked::{patient_job, replay_of};
