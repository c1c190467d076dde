//! The page of `run --trace`, and of the key `r` in `watch`.

use std::path::Path;

use anyhow::Result;
use grader::{Builds, Grader, write_file};
use problem::Grid;
use runner::Program;

/// Writes a page that replays one run. Gives what a reader should know before trusting it.
pub fn write_page(
    page: &Path,
    grader: &Grader,
    builds: &Builds,
    program: &Program,
    input: &Grid,
) -> Result<Vec<String>> {
    let Builds { exercise, source, .. } = builds;
    let limits = grader::patient_job(exercise.problem, input).limits;
    let replay =
        grader::replay_of(builds, program, input, limits, &grader.grade(exercise, source).story())?;
    write_file(page, pages::TRACE.showing(&replay)?)?;
    Ok(replay.notices().to_vec())
}
