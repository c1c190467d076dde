//! Runs a file without marking it, as `run` and `compare` do.

use anyhow::Result;
use problems::{Exercise, Grid, Problem};
use runner::{Builder, Job, Limits, Mode, Program, Rejection, Source};

/// Builds a file to run it unmarked. The inner error is the file's own, ready to print.
pub fn build_to_run<'a>(
    builder: &'a Builder,
    exercise: &Exercise,
    source: &Source,
    mode: Mode,
) -> Result<Result<Program<'a>, String>> {
    Ok(builder.compile(source, exercise.problem.glue(), mode)?.map_err(Rejection::message))
}

/// An input that is run but not marked: slow code gets longer, and prints are shown.
pub fn patient_job<'a>(problem: &dyn Problem, input: &'a Grid) -> Job<'a> {
    let job = problem.job(input);
    Job {
        limits: Limits {
            steps: job.limits.steps.saturating_mul(20),
            printed_bytes: 60_000,
            ..job.limits
        },
        ..job
    }
}
