//! Marks one solution, and says what is wrong with it.
//!
//! A [`Source`](runner::Source) is built and run by `runner`, its answers are judged by
//! `problems`, and the result is a [`Report`], which [`render`] writes out.

mod cache;
mod counterexample;
mod course;
mod failure;
mod files;
mod marking;
mod parallel;
pub mod render;
mod replay;
mod report;
mod rubric;
mod session;
mod technique;
mod trials;

pub use course::Course;
pub use failure::{describe_failure, verdict_of};
pub use files::{files_under, write_file};
pub use marking::{Grader, build_to_run, is_started};
pub use parallel::{cores, parallel_map};
pub use replay::Replay;
pub use report::{Check, Counterexample, Diagnosis, Probe, Report, Status, Verdict};
pub use rubric::Rubric;
pub use technique::{LEAST_FRAME_BYTES, NOT_RECURSIVE, RECURSION};
pub use trials::{graded_job, hit_backstop, patient_job, run_case};
