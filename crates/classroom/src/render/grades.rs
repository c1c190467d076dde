//! `grades.csv` and what changed in it, and `entries.csv`.

use std::collections::BTreeMap;

use anyhow::Result;

use crate::marking::ClassMarks;
use crate::marking::mark::Mark;
use crate::sheet::{Sheet, as_text, figure, plain_csv};

const HEADER: [&str; 14] = [
    "student", "name", "exercise", "status", "score", "max", "mistake", "note", "entry", "attempt",
    "sha256", "late", "penalty", "mistakes",
];

/// A mark that differs from the last run's.
pub struct Move {
    pub student: String,
    pub exercise: String,
    pub was: String,
    pub now: String,
}

pub fn csv(marks: &ClassMarks) -> Result<Vec<u8>> {
    let row = |mark: &Mark| {
        let file = mark
            .submission()
            .map(|file| [&file.entry, &file.attempt, &file.sha256].map(String::clone));
        let [entry, attempt, sha256] = file.unwrap_or_default();
        let mistakes = mark.attempt().report.iter().flat_map(|report| &report.mistakes);
        [
            mark.student.key.clone(),
            mark.student.name.clone(),
            mark.exercise.name.to_owned(),
            mark.status().name(),
            mark.score().map(figure).unwrap_or_default(),
            mark.max.to_string(),
            mark.attempt()
                .report
                .as_ref()
                .and_then(|report| Some(report.mistake.as_ref()?.id.clone()))
                .unwrap_or_default(),
            mark.note(),
            entry,
            attempt,
            sha256,
            mark.attempt().lateness.to_string(),
            if mark.taken_off() > 0.0 { figure(mark.taken_off()) } else { String::new() },
            Vec::from_iter(mistakes.map(|mistake| mistake.id.as_str())).join(" "),
        ]
    };
    plain_csv(HEADER, &marks.all.iter().map(row).collect::<Vec<_>>())
}

/// `entries.csv`
pub fn entries(marks: &ClassMarks) -> Result<Vec<u8>> {
    let mut ledger = marks.matched.ledger.clone();
    // Only the marking shows that an earlier attempt is the best.
    for mark in &marks.all {
        if mark.is_newest() {
            continue;
        }
        let Some(counted) = mark.submission() else { continue };
        let first = mark.student.first_entry;
        ledger[first + counted.index].fate = mark.exercise.name.to_owned();
        if let Some(newest) = mark.newest().file() {
            let why = "not used: late, and another attempt counts";
            ledger[first + newest.index].fate = why.to_owned();
        }
    }
    let rows = ledger.into_iter().map(|row| [row.entry, row.student, row.fate]);
    plain_csv(["entry", "student", "fate"], &Vec::from_iter(rows))
}

/// The score, or the status if there is none.
fn shown(mark: &Mark) -> String {
    mark.score().map_or_else(|| mark.status().name(), figure)
}

/// How the marks differ from those in an earlier `grades.csv`, if there is one.
pub fn moved(marks: &ClassMarks, earlier: Option<&[u8]>) -> Vec<Move> {
    const ABSENT: &str = "not listed";
    let Some(Ok(sheet)) = earlier.map(Sheet::parse) else { return Vec::new() };
    let mut before = BTreeMap::new();
    for (_, row) in &sheet.rows {
        let [student, exercise, status, score] =
            ["student", "exercise", "status", "score"].map(|heading| sheet.cell(row, heading));
        before
            .insert((student.to_owned(), exercise), if score.is_empty() { status } else { score });
    }

    let mut moves = Vec::new();
    for mark in &marks.all {
        let was =
            before.remove(&(as_text(&mark.student.key), mark.exercise.name)).unwrap_or(ABSENT);
        let now = shown(mark);
        if was != now {
            let (student, exercise) = (mark.student.key.clone(), mark.exercise.name.to_owned());
            moves.push(Move { student, exercise, was: was.to_owned(), now });
        }
    }
    for ((student, exercise), was) in before {
        let [exercise, was, now] = [exercise, was, ABSENT].map(String::from);
        moves.push(Move { student, exercise, was, now });
    }
    moves
}
