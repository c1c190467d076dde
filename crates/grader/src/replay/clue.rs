//! Says where a run first went wrong, in the solution's own names.

use problems::replay::{Cell, Checker, Finding};
use problems::{Case, Exercise, Trial};
use recorder::{Action, Script, Step, value};
use runner::{Source, Workshop};

use super::recorded::{Recorded, Run};
use super::series::{self, AllSeries, Fact, Kind, Name};
use super::table::{Reading, Sample};
use crate::Clue;

/// A run on a larger input would not fit in a recording.
const MAX_CLUE_AREA: usize = 2_500;

/// A clue, and where a replay can show it.
pub struct Located {
    pub clue: Clue,
    pub step: usize,
    pub cell: Option<Cell>,
}

/// The clue for a wrong answer, if the solution keeps a table that is sure to be understood.
/// It is a help and no more, so whatever goes wrong on the way gives none.
pub fn clue(
    workshop: &Workshop,
    exercise: &Exercise,
    source: &Source,
    failed: &Trial,
) -> Option<Clue> {
    let (checker, answer) = (exercise.problem.lesson()?.checker()?, failed.answer()?);
    if failed.passed || failed.case.input.area() > MAX_CLUE_AREA {
        return None;
    }
    let script = Script::of(&source.text).filter(Script::may_keep_a_table)?;
    let recorded = Recorded::build_script(workshop, exercise.problem, source, script).ok()?.ok()?;
    let trials = recorded.run_samples().ok()?;
    let readings = Reading::find(checker, &trials.iter().map(Sample::of).collect::<Vec<_>>());

    let run = recorded.run(&failed.case.input).ok()?;
    if run.result.as_deref() != Ok(answer) {
        return None;
    }
    let series = series::sort(&run.recording.steps);
    locate(&recorded, checker, &readings, failed.case, &run, &series).map(|located| located.clue)
}

/// For a run whose answer is wrong.
pub fn locate(
    recorded: &Recorded,
    checker: &dyn Checker,
    readings: &[Reading],
    case: &Case,
    run: &Run,
    series: &AllSeries,
) -> Option<Located> {
    let mut whole = readings.iter().filter(|it| is_seen_whole(&it.name, &recorded.script, run));
    whole.find_map(|reading| locate_in(checker, reading, case, run, series))
}

/// Whether the notes hold every value that was written to a table.
fn is_seen_whole(name: &Name, script: &Script, run: &Run) -> bool {
    // Its first contents may be too long for a note, but nothing that is written over them.
    let mut writes = run.recording.steps.iter().filter(|step| step.site.name == name.variable);
    writes.next();
    let is_cut = name.kind == Kind::Stored && writes.any(|it| it.item().is_some_and(value::is_cut));
    script.sees_all_of(&name.variable) && !is_cut
}

fn locate_in(
    checker: &dyn Checker,
    reading: &Reading,
    case: &Case,
    run: &Run,
    series: &AllSeries,
) -> Option<Located> {
    let Name { kind, variable, .. } = &reading.name;
    let facts = series.get(&reading.name)?;
    let table = reading.table(facts, &case.input);
    let after_the_table = |message, cell| {
        let step = table.cells.iter().flatten().map(|entry| facts[entry.time].step).max()?;
        Some(Located { clue: Clue { line: None, message }, step, cell })
    };
    match checker.check(case, &table, run.result.as_deref().ok()?)? {
        // The right items may still leave in the wrong order, or be passed over.
        Finding::Elsewhere(_) if kind.is_of_items() => None,
        Finding::Elsewhere(message) => after_the_table(message, None),
        // A stored table may have been filled where no note sees it; a call is always seen.
        Finding::NoEntry { .. } if *kind != Kind::Returned => None,
        Finding::NoEntry { cell: (row, col), truth } => after_the_table(
            format!("`{variable}` is never called for row {row}, column {col}, but {truth}"),
            Some((row, col)),
        ),
        Finding::WrongEntry { cell, truth } => {
            let entry = table.last(cell).expect("a wrong entry is an entry");
            let fact = &facts[entry.time];
            let deed = deed(&run.recording.steps[fact.step], fact);
            let for_good = match kind {
                Kind::Queued => ", the least that is ever queued for that cell",
                Kind::Taken => ", the least that is ever taken for that cell",
                _ if entry.is_placeholder => " and nothing changes it",
                _ => "",
            };
            let message = format!("line {} {deed}{for_good}, but {truth}", fact.line);
            let clue = Clue { line: Some(fact.line), message };
            Some(Located { clue, step: fact.step, cell: Some(cell) })
        }
    }
}

/// What a step does to one cell, though it may store a whole list.
fn deed(step: &Step, fact: &Fact) -> String {
    let Some((within, text)) = &fact.part else { return step.describe() };
    let is_push = matches!(step.site.action, Action::Push(_));
    let indices = &fact.keys[fact.keys.len() - within.len() - usize::from(is_push)..];
    let indices: String = indices.iter().map(|index| format!("[{index}]")).collect();
    format!("sets `{}{indices}` to {}", step.subject(), step.site.in_words(text))
}
