//! Says where a run first went wrong, in the solution's own names.

use problems::replay::{Cell, Checker, Direction, TableError};
use problems::{Case, Exercise, Trial};
use recorder::{Action, Event, Script, value};
use runner::{Builder, Source};
use serde::{Deserialize, Serialize};

use crate::recorded::{Recorded, Run};
use crate::series::{self, AllSeries, Fact, Kind, Name};
use crate::table::{Reading, Sample};
use crate::tracks::Tracks;

/// Where to look in a solution.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Clue {
    pub line: Option<u32>,
    pub message: String,
}

/// A run on a larger input would not fit in a recording.
const MAX_CLUE_AREA: usize = 2_500;

/// A clue, and where a replay can show it.
pub struct Located {
    pub clue: Clue,
    pub event: usize,
    pub cell: Option<Cell>,
    pub fault: Fault,
}

/// What is wrong at the event that a clue leads to.
#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Fault {
    /// The event itself.
    Wrong,
    /// Something should happen here, and never does.
    Missing,
    /// Nothing yet. The table is finished and right.
    Later,
}

/// A run whose answer is wrong, and what is known of it.
pub struct WrongRun<'a> {
    pub case: &'a Case,
    pub run: &'a Run<'a>,
    pub series: &'a AllSeries<'a>,
    pub tracks: &'a Tracks,
}

/// The clue for a wrong answer, if the solution keeps a table that is sure to be understood.
/// It is a help and no more, so whatever goes wrong on the way gives none.
pub fn clue(
    builder: &Builder,
    exercise: &Exercise,
    source: &Source,
    failed: &Trial,
) -> Option<Clue> {
    let (checker, answer) = (exercise.problem.lesson()?.checker()?, failed.answer()?);
    if failed.passed || failed.case.input.area() > MAX_CLUE_AREA {
        return None;
    }
    let script = Script::of(&source.text).filter(Script::may_keep_a_table)?;
    let recorded = Recorded::build_script(builder, exercise.problem, source, script).ok()?.ok()?;
    let trials = recorded.run_samples().ok()?;
    let samples: Vec<Sample> = trials.iter().map(Sample::of).collect();
    let readings = Reading::find(checker, &samples);

    let run = recorded.run(&failed.case.input).ok()?;
    if run.result.as_deref() != Ok(answer) {
        return None;
    }
    let series = series::sort(run.recording.events());
    let tracks = Tracks::find(exercise.problem, &samples, &readings, &run.input, &series);
    let wrong = WrongRun { case: failed.case, run: &run, series: &series, tracks: &tracks };
    locate(&recorded.script, checker, &readings, &wrong).map(|located| located.clue)
}

pub fn locate(
    script: &Script,
    checker: &dyn Checker,
    readings: &[Reading],
    wrong: &WrongRun,
) -> Option<Located> {
    let mut whole = readings.iter().filter(|it| is_seen_whole(&it.name, script, wrong.run));
    whole.find_map(|reading| locate_in(checker, reading, wrong))
}

/// Whether the notes hold every value that was written to a table.
fn is_seen_whole(name: &Name, script: &Script, run: &Run) -> bool {
    // Its first contents may be too long for a note, but nothing that is written over them.
    let mut writes = run.recording.events().iter().filter(|event| event.site.name == name.variable);
    writes.next();
    let is_cut = name.kind == Kind::Stored && writes.any(|it| it.item().is_some_and(value::is_cut));
    script.sees_all_of(&name.variable) && !is_cut
}

fn locate_in(checker: &dyn Checker, reading: &Reading, wrong: &WrongRun) -> Option<Located> {
    let WrongRun { case, run, series, tracks } = *wrong;
    let Name { kind, variable, .. } = &reading.name;
    let facts = series.get(&reading.name)?;
    let table = reading.table(facts, &case.input);
    let last_write = table.cells.iter().flatten().map(|entry| facts[entry.time].event).max()?;
    let with_no_line = |message, event, cell: Option<Cell>| {
        let clue = Clue { line: None, message };
        let fault = if cell.is_some() { Fault::Missing } else { Fault::Later };
        Some(Located { clue, event, cell, fault })
    };

    let (cell, truth) = match checker.check(case, &table, run.result.as_deref().ok()?)? {
        // The right items may still leave in the wrong order, or be passed over.
        TableError::Elsewhere(_) if kind.is_of_items() => return None,
        TableError::Elsewhere(message) => return with_no_line(message, last_write, None),
        // A stored table may have been filled where no note sees it; a call is always seen.
        TableError::NoEntry { .. } if *kind != Kind::Returned => return None,
        TableError::NoEntry { cell: (row, col), truth } => {
            let message =
                format!("`{variable}` is never called for row {row}, column {col}, but {truth}");
            return with_no_line(message, last_write, Some((row, col)));
        }
        TableError::WrongEntry { cell, truth } => (cell, truth),
    };
    let entry = table.last(cell).expect("a wrong entry is an entry");
    let fact = &facts[entry.time];
    let (line, deed) = (fact.line, deed(&run.recording.events()[fact.event], fact));

    // A write is not to blame if it was the best one known at the time.
    let better_from = checker.better_way_from(case, &table, cell);
    let is_missing = match (better_from, tracks.taken_before(fact.event)) {
        _ if entry.is_placeholder => true,
        (None, _) => false,
        (Some(from), Some(taken)) => taken != from,
        (Some(_), None) => reading.improves_entries,
    };
    let for_good = match kind {
        Kind::Queued => ", and nothing smaller is added for that cell",
        Kind::Taken => ", and nothing smaller is taken for that cell",
        _ if is_missing => ", and nothing changes it",
        _ => "",
    };
    if !is_missing {
        let message = format!("line {line} {deed}{for_good}, but {truth}");
        let clue = Clue { line: Some(line), message };
        return Some(Located { clue, event: fact.event, cell: Some(cell), fault: Fault::Wrong });
    }
    let never = match reading.direction {
        _ if entry.is_placeholder => "never calculates the value for",
        Direction::Forwards => "never finds the best way to",
        Direction::Backwards => "never finds the best way from",
    };
    let (row, col) = cell;
    let message = format!(
        "your code {never} row {row}, column {col}. Line {line} {deed}{for_good}. But {truth}"
    );
    // The better way belongs where the search works on the cell that it comes from.
    let event = better_from.and_then(|from| {
        let has_its_value = table.last(from).map_or(0, |entry| facts[entry.time].event);
        tracks.next_taken(from, has_its_value)
    });
    with_no_line(message, event.unwrap_or(last_write), Some(cell))
}

/// What an event does to one cell, though it may store a whole list.
fn deed(event: &Event, fact: &Fact) -> String {
    let Some((within, text)) = &fact.part else { return event.describe() };
    let is_push = matches!(event.site.action, Action::Push(_));
    let indices = &fact.keys[fact.keys.len() - within.len() - usize::from(is_push)..];
    let indices: String = indices.iter().map(|index| format!("[{index}]")).collect();
    format!("sets `{}{indices}` to {}", event.subject(), event.site.in_words(text))
}
