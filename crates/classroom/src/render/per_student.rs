//! A file of feedback for each student, their sources for a similarity checker, and the record for
//! appeals.

use anyhow::Result;
use serde_json::json;

use super::Files;
use crate::marking::ClassMarks;
use crate::marking::mark::Mark;
use crate::paths::{base_path, entry_path, feedback_path, source_path};

pub const VERSION: &str = env!("CARGO_PKG_VERSION");
/// Among the students' folders. No key's stem has brackets.
const ORACLE: &str = "(oracle)";

/// `feedback` has each student's, in turn.
pub fn files(marks: &ClassMarks, feedback: &[String]) -> Files {
    let mut files = Files::new();
    for exercise in &marks.matched.exercises {
        files.insert(base_path(exercise.name), marks.grader.templates().of(exercise).into());
        // Every student has its source, so a copy of it should be found like any other.
        if let Some(oracle) = exercise.problem.oracle_solution() {
            files.insert(entry_path(exercise.name, ORACLE), oracle.into());
        }
    }
    for (own, feedback) in marks.by_student().zip(feedback) {
        let key = &own[0].student.key;
        files.insert(feedback_path(key), feedback.clone().into());
        for mark in own {
            if let Some(file) = mark.submission() {
                files.insert(source_path(mark.exercise.name, key), file.source.text.clone().into());
            }
        }
    }
    files
}

/// All that is needed to get each mark again.
pub fn record(marks: &ClassMarks) -> Result<String> {
    let entry = |mark: &Mark| {
        let (file, report) = (mark.submission(), mark.attempt().report.as_deref());
        json!({
            "student": mark.student.key,
            "exercise": mark.exercise.name,
            "status": mark.status().name(),
            "score": mark.score(),
            "entry": file.map(|file| &file.entry),
            "attempt": file.map(|file| &file.attempt),
            "sha256": file.map(|file| &file.sha256),
            "checks": report.map(|report| &report.checks),
            "steps": report.map(|report| report.steps),
            "penalty": mark.taken_off(),
            "override": mark.by_hand.as_ref().map(|by_hand| &by_hand.reason),
            "adjust": mark.by_hand.as_ref().and_then(|by_hand| by_hand.adjust),
        })
    };
    // One mark to a line: easy to search, and never all in memory as a tree.
    let lines: Vec<String> = marks.all.iter().map(|mark| entry(mark).to_string()).collect();
    let compiler = json!(marks.grader.builder().compiler_version()?);
    let (seed, lines) = (marks.grader.seed(), lines.join(",\n"));
    Ok(format!(
        "{{\"format\": 1, \"version\": \"{VERSION}\", \"compiler\": {compiler}, \"seed\": {seed}, \"marks\": [\n{lines}\n]}}\n"
    ))
}
