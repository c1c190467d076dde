//! `run --trace`

use std::path::Path;

use anyhow::Result;
use grader::{Replay, write_file};
use problems::{Exercise, Grid};
use runner::{Program, Source, Workshop};

use crate::console;

/// Writes a page that replays the run on the first input.
pub fn write_page(
    page: &Path,
    _: &Workshop,
    exercise: &Exercise,
    source: &Source,
    program: &Program,
    inputs: &[Grid],
) -> Result<()> {
    let job = grader::patient_job(exercise.problem, &inputs[0]);
    let outcome = program.run_one(Replay::recording(job)?)?;
    let replay = Replay::new(exercise.problem, &source.label, &inputs[0], job.limits, &outcome);
    write_file(page, pages::TRACE.showing(&replay)?)?;
    let which = if inputs.len() > 1 { ", for the first input" } else { "" };
    console::note(&format!("Wrote {}{which}; open it in a browser.", page.display()));
    Ok(())
}
