//! Makes every run of a file that its mark and its report need.

use anyhow::Result;
use runner::{Failure, Job, Limits};

use crate::built_file::BuiltFile;
use crate::diagnose::{self, FailingInput, mended};
use crate::evidence::Evidence;
use crate::measure::trials::{Trials, hit_time_or_output_limit};
use crate::measure::{self, Measures};
use crate::parallel::both;
use crate::recording::{self, Seen};
use crate::slip::{self, Search};

const PRINTED_BYTES: u64 = 2_000;

pub fn gather<'a>(file: &BuiltFile<'a, 'a>) -> Result<Evidence<'a>> {
    let BuiltFile { builds, exercise, source, program, .. } = *file;
    let small = measure::run_small_cases(file)?;
    let (measures, search) = if small.all.iter().all(|trial| trial.passed) {
        (measure::measure(file, small)?, Search::NothingFound)
    } else {
        // The search's build takes a while, so the file is measured in the meantime.
        let (measures, prepared) =
            both(|| measure_and_record(file, small.clone()), || slip::prepare(file, &small));
        let measures = measures?;
        let search = slip::search(prepared?, file, &measures)?;
        (measures, search)
    };

    let mut evidence = Evidence {
        warnings: program.warnings().to_vec(),
        reaches_outside: program.graph().reaches_outside(),
        is_confined: builds.is_confined(),
        counter_fault: program.require_counter().err().map(|error| error.to_string()),
        ..Evidence::new(exercise, source, measures)
    };
    match search {
        Search::Found(slip) => evidence.slip = Some(*slip),
        Search::Unfinished(reason) => evidence.blind_spot = Some(reason),
        Search::NothingFound => {}
    }
    let has_stand_in = evidence.slip.as_ref().is_some_and(|slip| slip.stands_in());
    if !has_stand_in && evidence.measures.counts.technique.is_none() {
        look_for_a_method(file, &mut evidence)?;
    }
    if evidence.has_failed() && evidence.counter_fault.is_none() && !evidence.may_be_hindered() {
        look_at_failures(file, &mut evidence)?;
    }
    Ok(evidence)
}

/// A wrong answer may need a recording for its clue. With a free core, that is built now. Without
/// one it waits, as a file whose slip is found never needs it.
fn measure_and_record<'s>(file: &BuiltFile<'_, 's>, small: Trials<'s>) -> Result<Measures<'s>> {
    let has_wrong_answer = small.all.iter().any(|trial| !trial.passed && trial.answer().is_some());
    let measures = measure::measure(file, small)?;
    if has_wrong_answer
        && file.cores > 1
        && file.program.require_counter().is_ok()
        && replay::has_clues(file.exercise.problem)
    {
        file.builds.recorded()?;
    }
    Ok(measures)
}

fn look_for_a_method(file: &BuiltFile, evidence: &mut Evidence) -> Result<()> {
    let (method, graph) = (file.exercise.method, file.program.graph());
    let can_be_run = !evidence.measures.trials.iter().any(hit_time_or_output_limit)
        && evidence.counter_fault.is_none();
    let mut seen = Seen::CouldNotLook;
    if can_be_run {
        seen = recording::watch(file, |input, events| {
            Some(problem::method::seen(method.at_work(input, events)?, graph, method.recursion()))
        })?;
    }
    match seen {
        Seen::Method(method) => evidence.seen = Some(method),
        Seen::CouldNotLook => {
            evidence.blind_spot.get_or_insert("its run could not be recorded");
        }
        Seen::Nothing => {}
    }
    Ok(())
}

fn look_at_failures(file: &BuiltFile, evidence: &mut Evidence) -> Result<()> {
    let Evidence { measures, slip, failures, is_slip_first, .. } = evidence;
    *failures = diagnose::failures(file, measures)?;
    match slip {
        Some(slip) if slip.is_certain => {
            *is_slip_first = mended::put_slip_first(file, slip, failures)?
        }
        Some(_) => mended::drop_guesses(file, measures, failures),
        None => {}
    }
    let Some(first) = evidence.failures.first().map(|first| &first.failing) else { return Ok(()) };
    evidence.printed = printed_on(file, first)?;
    if !evidence.is_slip_first
        && replay::may_have_clue(file.exercise.problem, &first.trial())
        && let Some(recorded) = file.builds.recorded()?
    {
        evidence.clue = replay::clue(&recorded, &first.trial())?;
    }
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
