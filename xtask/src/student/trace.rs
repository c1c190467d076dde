//! `run --trace`

use std::path::Path;

use anyhow::Result;
use grader::{Builds, Grader, write_file};
use problem::Grid;
use runner::Program;

use crate::console;

/// Writes a page that replays the run on the first input.
pub fn write_page(
    page: &Path,
    grader: &Grader,
    builds: &Builds,
    program: &Program,
    inputs: &[Grid],
) -> Result<()> {
    let (Builds { exercise, source, .. }, input) = (builds, &inputs[0]);
    console::note("Recording...");
    let limits = grader::patient_job(exercise.problem, input).limits;
    let replay =
        grader::replay_of(builds, program, input, limits, &grader.grade(exercise, source).story())?;
    for notice in replay.notices() {
        console::note(&format!("note: {notice}"));
    }
    write_file(page, pages::TRACE.showing(&replay)?)?;
    let which = if inputs.len() > 1 { ", for the first input" } else { "" };
    console::note(&format!("Wrote {}{which}. Open it in a browser.", page.display()));
    Ok(())
}
