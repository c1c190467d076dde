//! Says where a run first went wrong, in the solution's own names.

use anyhow::Result;
use problem::replay::{Cell, Checker, Direction, TableError};
use problem::{Case, Problem, Trial};
use rewrite::recorder::{Action, Event, Script, value};
use serde::{Deserialize, Serialize};

use crate::positions::Positions;
use crate::recorded::{Recorded, Run};
use crate::series::{self, AllSeries, NotedValue, SeriesKind, SeriesName};
use crate::table::{Sample, TableReader};

/// Where to look in a solution.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Clue {
    pub line: Option<u32>,
    pub message: String,
}

/// A run on a larger input would not fit in a recording.
const MAX_CLUE_AREA: usize = 2_500;

/// A clue, and where a replay can show it.
pub struct LocatedClue {
    pub clue: Clue,
    pub event: usize,
    pub cell: Option<Cell>,
    pub fault: WhatIsWrong,
}

/// What is wrong at the event that a clue leads to.
#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum WhatIsWrong {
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
    pub positions: &'a Positions,
}

/// Whether this problem's solutions keep a table that can be checked.
pub fn has_clues(problem: &dyn Problem) -> bool {
    problem.lesson().and_then(|lesson| lesson.checker()).is_some()
}

/// Whether a recording is worth building for this failure.
pub fn may_have_clue(problem: &dyn Problem, failed: &Trial) -> bool {
    has_clues(problem) && failed.answer().is_some() && failed.case.input.area() <= MAX_CLUE_AREA
}

/// The clue for a wrong answer, if the solution keeps a table that is sure to be understood.
pub fn clue(recorded: &Recorded, failed: &Trial) -> Result<Option<Clue>> {
    let problem = recorded.problem;
    let Some(checker) = problem.lesson().and_then(|lesson| lesson.checker()) else {
        return Ok(None);
    };
    if !recorded.script().may_keep_a_table() {
        return Ok(None);
    }
    let runs = recorded.run_samples()?;
    let samples: Vec<Sample> = runs.iter().map(Sample::of).collect();
    let readers = TableReader::find(checker, &samples);

    let run = recorded.run(&failed.case.input)?;
    if run.result != failed.outcome.result {
        return Ok(None);
    }
    let series = series::sort(&run.recording.events);
    let positions = Positions::find(problem, &samples, &readers, &run.input, &series);
    let wrong = WrongRun { case: failed.case, run: &run, series: &series, positions: &positions };
    Ok(locate(recorded.script(), checker, &readers, &wrong).map(|located| located.clue))
}

pub fn locate(
    script: &Script,
    checker: &dyn Checker,
    readers: &[TableReader],
    wrong: &WrongRun,
) -> Option<LocatedClue> {
    let mut whole = readers.iter().filter(|it| is_seen_whole(&it.name, script, wrong.run));
    whole.find_map(|reader| locate_in(checker, reader, wrong))
}

/// Whether the notes hold every value that was written to a table.
fn is_seen_whole(name: &SeriesName, script: &Script, run: &Run) -> bool {
    // Its first contents may be too long for a note, but nothing that is written over them.
    let mut writes = run.recording.events.iter().filter(|event| event.site.name == name.variable);
    writes.next();
    let is_cut =
        name.kind == SeriesKind::Stored && writes.any(|it| it.item().is_some_and(value::is_cut));
    script.sees_all_of(&name.variable) && !is_cut
}

fn locate_in(checker: &dyn Checker, reader: &TableReader, wrong: &WrongRun) -> Option<LocatedClue> {
    let WrongRun { case, run, series, positions } = *wrong;
    let SeriesName { kind, variable, .. } = &reader.name;
    let noted_values = series.get(&reader.name)?;
    let table = reader.table(noted_values, &case.input);
    let last_write =
        table.cells.iter().flatten().map(|entry| noted_values[entry.time].event).max()?;
    let with_no_line = |message, event, cell: Option<Cell>| {
        let clue = Clue { line: None, message };
        let fault = if cell.is_some() { WhatIsWrong::Missing } else { WhatIsWrong::Later };
        Some(LocatedClue { clue, event, cell, fault })
    };

    let (cell, truth) = match checker.check(case, &table, run.result.as_deref().ok()?)? {
        // The right items may still leave in the wrong order, or be passed over.
        TableError::Elsewhere(_) if kind.is_of_items() => return None,
        TableError::Elsewhere(message) => return with_no_line(message, last_write, None),
        // A stored table may have been filled where no note sees it; a call is always seen.
        TableError::NoEntry { .. } if *kind != SeriesKind::Returned => return None,
        TableError::NoEntry { cell: (row, col), truth } => {
            let message =
                format!("`{variable}` is never called for row {row}, column {col}, but {truth}");
            return with_no_line(message, last_write, Some((row, col)));
        }
        TableError::WrongEntry { cell, truth } => (cell, truth),
    };
    let entry = table.last(cell).expect("a wrong entry is an entry");
    let noted = &noted_values[entry.time];
    let (line, what_it_does) =
        (noted.line, what_it_does(&run.recording.events[noted.event], noted));

    // A write is not to blame if it was the best one known at the time.
    let better_from = checker.better_way_from(case, &table, cell);
    let is_missing = match (better_from, positions.taken_before(noted.event)) {
        _ if entry.is_placeholder => true,
        (None, _) => false,
        (Some(from), Some(taken)) => taken != from,
        (Some(_), None) => reader.improves_entries,
    };
    let afterwards = match kind {
        SeriesKind::Queued => ", and nothing smaller is added for that cell",
        SeriesKind::Taken => ", and nothing smaller is taken for that cell",
        _ if is_missing => ", and nothing changes it",
        _ => "",
    };
    if !is_missing {
        let message = format!("line {line} {what_it_does}{afterwards}, but {truth}");
        let clue = Clue { line: Some(line), message };
        return Some(LocatedClue {
            clue,
            event: noted.event,
            cell: Some(cell),
            fault: WhatIsWrong::Wrong,
        });
    }
    let never = match reader.direction {
        _ if entry.is_placeholder => "never calculates the value for",
        Direction::Forwards => "never finds the best way to",
        Direction::Backwards => "never finds the best way from",
    };
    let (row, col) = cell;
    let message = format!(
        "your code {never} row {row}, column {col}. Line {line} {what_it_does}{afterwards}. But {truth}"
    );
    // The better way belongs where the search works on the cell that it comes from.
    let event = better_from.and_then(|from| {
        let has_its_value = table.last(from).map_or(0, |entry| noted_values[entry.time].event);
        positions.next_taken(from, has_its_value)
    });
    with_no_line(message, event.unwrap_or(last_write), Some(cell))
}

/// What an event does to one cell, though it may store a whole list.
fn what_it_does(event: &Event, noted: &NotedValue) -> String {
    let Some((within, text)) = &noted.part else { return event.describe() };
    let is_push = matches!(event.site.action, Action::Push(_));
    let indices = &noted.keys[noted.keys.len() - within.len() - usize::from(is_push)..];
    let indices: String = indices.iter().map(|index| format!("[{index}]")).collect();
    format!("sets `{}{indices}` to {}", event.subject(), event.site.in_words(text))
}
