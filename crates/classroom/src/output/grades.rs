//! `grades.csv` and what changed in it, and `entries.csv`.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::Result;

use crate::mark::Mark;
use crate::marks::Marks;
use crate::sheet::{Sheet, as_text, figure, plain_csv};

const HEADER: [&str; 14] = [
    "student", "name", "exercise", "status", "score", "max", "mistake", "note", "entry", "attempt",
    "sha256", "late", "penalty", "mistakes",
];

/// The student, the exercise, the mark before and the mark now.
pub type Move = [String; 4];

pub fn csv(marks: &Marks) -> Result<Vec<u8>> {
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
pub fn entries(marks: &Marks) -> Result<Vec<u8>> {
    let mut ledger = marks.intake.ledger.clone();
    // Only the marking shows that an earlier attempt is the best.
    for mark in &marks.all {
        if mark.is_newest() {
            continue;
        }
        let Some(counted) = mark.submission() else { continue };
        let first = mark.student.first_entry;
        ledger[first + counted.index][2] = mark.exercise.name.to_owned();
        if let Some(newest) = mark.newest().file() {
            let why = "not used: late, and another attempt counts";
            ledger[first + newest.index][2] = why.to_owned();
        }
    }
    plain_csv(["entry", "student", "fate"], &ledger)
}

/// The score, or the status if there is none.
fn shown(mark: &Mark) -> String {
    mark.score().map_or_else(|| mark.status().name(), figure)
}

/// How the marks differ from those in an earlier `grades.csv`, if there is one.
pub fn moved(marks: &Marks, earlier: &Path) -> Vec<Move> {
    const ABSENT: &str = "not listed";
    let Ok(sheet) = Sheet::read(earlier) else { return Vec::new() };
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
            moves.push([
                mark.student.key.clone(),
                mark.exercise.name.to_owned(),
                was.to_owned(),
                now,
            ]);
        }
    }
    let gone = before
        .into_iter()
        .map(|((student, exercise), was)| [&student, exercise, was, ABSENT].map(String::from));
    moves.into_iter().chain(gone).collect()
}
