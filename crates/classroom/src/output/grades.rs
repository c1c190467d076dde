//! `grades.csv`, and what changed in it.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::Result;

use crate::marks::{Mark, Marks};
use crate::sheet::{Sheet, as_text, figure, plain_csv};

const HEADER: [&str; 12] = [
    "student", "name", "exercise", "status", "score", "max", "mistake", "note", "entry", "attempt",
    "sha256", "late",
];

/// The student, the exercise, the mark before and the mark now.
pub type Move = [String; 4];

pub fn csv(marks: &Marks) -> Result<Vec<u8>> {
    let row = |mark: &Mark| {
        let file = mark
            .submission()
            .map(|file| [&file.entry, &file.attempt, &file.sha256].map(String::clone));
        let [entry, attempt, sha256] = file.unwrap_or_default();
        [
            mark.student.key.clone(),
            mark.student.name.clone(),
            mark.exercise.name.to_owned(),
            mark.outcome().name(),
            mark.score().map(figure).unwrap_or_default(),
            mark.max.to_string(),
            mark.report
                .as_ref()
                .and_then(|report| Some(report.mistake.as_ref()?.id.clone()))
                .unwrap_or_default(),
            mark.note(),
            entry,
            attempt,
            sha256,
            mark.late.clone().unwrap_or_default(),
        ]
    };
    plain_csv(HEADER, &marks.all.iter().map(row).collect::<Vec<_>>())
}

/// The score, or the status if there is none.
fn shown(mark: &Mark) -> String {
    mark.score().map_or_else(|| mark.outcome().name(), figure)
}

/// How the marks differ from those in an earlier `grades.csv`, if there is one.
pub fn moved(marks: &Marks, earlier: &Path) -> Vec<Move> {
    const ABSENT: &str = "not listed";
    let Ok(sheet) = Sheet::read(earlier) else { return Vec::new() };
    let mut before = BTreeMap::new();
    for (_, row) in &sheet.rows {
        let [student, exercise, status, score, sha256] =
            ["student", "exercise", "status", "score", "sha256"]
                .map(|heading| sheet.column(heading).map_or("", |column| &row[column]));
        before.insert(
            (student.to_owned(), exercise),
            (if score.is_empty() { status } else { score }, sha256),
        );
    }

    let mut moves = Vec::new();
    for mark in &marks.all {
        let (was, old_file) = before
            .remove(&(as_text(&mark.student.key), mark.exercise.name))
            .unwrap_or((ABSENT, ""));
        let mut now = shown(mark);
        if was == now
            && mark.by_hand.as_ref().is_some_and(|by_hand| by_hand.mark.is_some())
            && mark.submission().is_some_and(|file| file.sha256 != old_file)
        {
            now += " (an override, which hides a new file)";
        }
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
        .map(|((student, exercise), (was, _))| [&student, exercise, was, ABSENT].map(String::from));
    moves.into_iter().chain(gone).collect()
}
