//! Runs a file without marking it, as `run` and `compare` do.

use anyhow::Result;
use problem::{Grid, Problem};
use replay::{Replay, Story};
use runner::{Job, Limits, Program};

use crate::Builds;

/// What the file does on an input. `program` is its counted build.
pub fn replay_of(
    builds: &Builds,
    program: &Program,
    input: &Grid,
    limits: Limits,
    story: &Story,
) -> Result<Replay> {
    let recorded = builds.recorded()?;
    let file = replay::File {
        exercise: builds.exercise,
        source: builds.source,
        program,
        recorded: recorded.as_deref(),
    };
    Replay::record(&file, input, limits, story)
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
