//! Reads a file's method piece by piece, from recorded runs. The problem judges each piece.
//!
//! `past_a_stop.rs` looks behind a crash, and `settle.rs` holds all that against the answers.

mod past_a_stop;
mod settle;

use anyhow::Result;
use problem::pieces::{Finding, Findings, Outline, Pieces, Run};
use problem::{Grid, TechniqueResult};

use crate::built_file::BuiltFile;
pub use past_a_stop::look_past_a_stop;
pub use settle::{settle, slip_is_doubtful};

/// An answer this large is an "infinity" that nothing replaced.
const LEAST_PLACEHOLDER: u64 = 99_999;

/// A run on a larger input would not fit in a recording.
const MOST_CELLS: usize = 200;

/// What the recordings of one text show.
#[derive(Clone)]
pub struct Reading {
    pub findings: Findings,
    /// Whether the answers come from other code than the work that was read.
    pub is_idle: bool,
}

/// Nothing if the text cannot be recorded. It is the file's own, or a changed copy.
pub fn read(
    file: &BuiltFile,
    pieces: &dyn Pieces,
    text: &str,
    failing: Option<&Grid>,
) -> Result<Option<Reading>> {
    let Some(recorded) = file.builds.recorded_copy(text)? else { return Ok(None) };
    if pieces.needs_details() && !recorded.script().has_details {
        return Ok(None);
    }
    let mut inputs = pieces.samples();
    let samples = inputs.len();
    inputs.extend(failing.filter(|it| it.area() <= MOST_CELLS).cloned());
    let mut runs = recorded.run_all(&inputs, pieces.needs_details())?;
    if text == file.source.text
        && let Some(cut) = runs.iter().find(|run| run.recording.is_cut)
    {
        let is_only_long =
            file.program.run_one(file.exercise.problem.job(&cut.input))?.result.is_ok();
        runs.iter_mut().for_each(|run| run.is_only_long = is_only_long && run.recording.is_cut);
    }
    if runs.iter().any(Run::is_lost) && recorded.script().has_work_to_note() {
        return Ok(None);
    }
    let outline = &recorded.script().outline;
    let sure = if pieces.reads_any_input() { runs.len() } else { samples };
    let mut findings = pieces.read(&runs[..sure], outline);
    // On any input, it is sure where a run stops.
    if runs[sure..].iter().any(|run| {
        run.answer().is_none()
            && (!run.recording.is_cut || file.exercise.problem.is_tiny(&run.input))
    }) && !findings.all.iter().any(Finding::is_stop)
    {
        for stopped in pieces.read(&runs, outline).all.into_iter().filter(Finding::is_stop) {
            let piece = stopped.piece;
            if !findings.is_faulty(piece) {
                *findings.of_mut(piece) = stopped;
            }
        }
    }
    Ok(Some(Reading { findings, is_idle: is_idle(file, text, &runs[0]) }))
}

/// Code that has no real answer yet is only unfinished.
fn is_idle(file: &BuiltFile, text: &str, run: &Run) -> bool {
    let is_real = |answer: &i64| (1..LEAST_PLACEHOLDER).contains(&answer.unsigned_abs());
    if !run.answer().and_then(<[i64]>::first).is_some_and(is_real) {
        return false;
    }
    let leading = rewrite::mender::lines_that_lead_to_answer(text, file.exercise.function());
    let work = Vec::from_iter(run.events().iter().filter(|event| !event.action().is_detail()));
    work.iter().filter(|event| leading.contains(&event.line())).count() * 4 < work.len()
}

/// For a method that needs a recording to be judged.
pub fn record(
    file: &BuiltFile,
    inputs: &[Grid],
    judge: &dyn Fn(&[Run], &Outline) -> Option<TechniqueResult>,
) -> Result<Option<TechniqueResult>> {
    let Some(recorded) = file.builds.recorded_copy(&file.source.text)? else { return Ok(None) };
    let runs = recorded.run_all(inputs, true)?;
    if runs.iter().any(|run| run.answer().is_none() || is_idle(file, &file.source.text, run)) {
        return Ok(None);
    }
    Ok(judge(&runs, &recorded.script().outline))
}
