//! Makes every run of a file that its mark and its report need.

use anyhow::Result;
use runner::{Failure, Job, Limits};

use crate::built_file::BuiltFile;
use crate::diagnose::{self, FailingInput, mended};
use crate::evidence::Evidence;
use crate::measure::trials::{Trials, hit_time_or_output_limit};
use crate::measure::{self, Measures};
use crate::parallel::both;
use crate::pieces;
use crate::slip::{self, Prepared, Search, Tools};

const PRINTED_BYTES: u64 = 2_000;

pub fn gather<'a>(file: &BuiltFile<'a, 'a>) -> Result<Evidence<'a>> {
    let BuiltFile { builds, exercise, source, program, .. } = *file;
    let small = measure::run_small_cases(file)?;
    let mut tools = None;
    let (measures, search) = if small.all.iter().all(|trial| trial.passed) {
        (measure::measure(file, small)?, Search::NothingFound)
    } else {
        // The search's build takes a while, so the file is measured in the meantime.
        let (measures, prepared) =
            both(|| measure_and_record(file, small.clone()), || slip::prepare(file, &small));
        let measures = measures?;
        let search = match prepared? {
            Prepared::Ready(ready) => slip::search(tools.insert(*ready), file, &measures)?,
            Prepared::Over(search) => search,
        };
        (measures, search)
    };

    let mut evidence = Evidence {
        warnings: program.warnings().to_vec(),
        reaches_outside: program.graph().reaches_outside(),
        recurses: program.graph().recursive_function().is_some(),
        is_confined: builds.is_confined(),
        counter_fault: program.require_counter().err().map(|error| error.to_string()),
        ..Evidence::new(exercise, source, measures)
    };
    match search {
        Search::Found(slip) => evidence.slip = Some(*slip),
        Search::Unfinished(reason) => evidence.blind_spot = Some(reason),
        Search::NothingFound => {}
    }
    if evidence.counter_fault.is_some() || evidence.may_be_hindered() {
        return Ok(evidence);
    }
    if evidence.has_failed() {
        evidence.failures = diagnose::failures(file, &evidence.measures)?;
    }
    read_pieces(file, tools.as_ref(), &mut evidence)?;
    look_at_failures(file, &mut evidence)?;
    Ok(evidence)
}

/// A file that fails is recorded. With a free core, that build is made now.
fn measure_and_record<'s>(file: &BuiltFile<'_, 's>, small: Trials<'s>) -> Result<Measures<'s>> {
    let measures = measure::measure(file, small)?;
    if file.cores > 1
        && file.program.require_counter().is_ok()
        && file.exercise.method.pieces().is_some()
    {
        file.builds.recorded()?;
    }
    Ok(measures)
}

fn read_pieces(file: &BuiltFile, tools: Option<&Tools>, evidence: &mut Evidence) -> Result<()> {
    let Some(pieces) = file.exercise.method.pieces() else { return Ok(()) };
    let has_departure =
        evidence.measures.counts.technique.as_ref().is_some_and(|it| it.departure.is_some());
    if !evidence.has_failed() && !has_departure {
        return Ok(());
    }
    if !evidence.measures.trials.iter().any(hit_time_or_output_limit) {
        let failing = evidence.failures.first().map(|it| &it.failing.case.input);
        evidence.reading = pieces::read(file, pieces, &file.source.text, failing)?;
    }
    if file.template != file.exercise.template && evidence.measures.fails_ordinary_cases() {
        evidence.lent = pieces::read(file, pieces, file.template, None)?;
    }
    let Some(reading) = &mut evidence.reading else {
        evidence.blind_spot.get_or_insert("its run could not be recorded");
        return Ok(());
    };
    match (&mut evidence.slip, tools) {
        (Some(slip), _) => {
            slip.is_certain &= !pieces::slip_is_doubtful(pieces, slip, &reading.findings)
        }
        (None, Some(tools)) => {
            pieces::look_past_a_stop(file, pieces, tools, &mut reading.findings)?
        }
        (None, None) => {}
    }
    Ok(())
}

fn look_at_failures(file: &BuiltFile, evidence: &mut Evidence) -> Result<()> {
    let Evidence { measures, slip, failures, is_slip_first, .. } = evidence;
    match slip {
        Some(slip) if slip.is_certain => {
            *is_slip_first = mended::put_slip_first(file, slip, failures)?
        }
        Some(_) => mended::drop_guesses(file, measures, failures),
        None => {}
    }
    let Some(first) = evidence.failures.first().map(|first| &first.failing) else { return Ok(()) };
    evidence.printed = printed_on(file, first)?;

    Ok(())
}

/// Prints are muted while marking, and what got past that may be from several cases.
fn printed_on(file: &BuiltFile, failing: &FailingInput) -> Result<String> {
    let FailingInput { case, outcome, .. } = failing;
    // A second run would take all the steps again, and have no prints to show.
    let was_stopped_without_prints = outcome.result == Err(Failure::Steps)
        && outcome.usage.prints == 0
        && outcome.printed.is_empty();
    if hit_time_or_output_limit(&failing.trial()) || was_stopped_without_prints {
        return Ok(outcome.printed.clone());
    }
    let job = file.exercise.problem.job(&case.input);
    let limits = Limits { printed_bytes: PRINTED_BYTES, ..job.limits };
    Ok(file.program.run_one(Job { limits, ..job })?.printed)
}
