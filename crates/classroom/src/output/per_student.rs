//! A file of feedback for each student, their sources for a similarity checker, and the record for
//! appeals.

use anyhow::Result;
use serde_json::json;

use super::{FEEDBACK, Files, SIMILARITY};
use crate::marks::{Mark, Marks};

pub const VERSION: &str = env!("CARGO_PKG_VERSION");
/// Among the students' folders. No key's stem has brackets.
const ORACLE: &str = "(oracle)";

/// `feedback` has each student's, in turn.
pub fn files(marks: &Marks, feedback: &[String]) -> Files {
    let mut files = Files::new();
    for exercise in &marks.intake.exercises {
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

pub fn feedback_path(key: &str) -> String {
    format!("{FEEDBACK}/{}.txt", file_stem(key))
}

pub fn base_path(exercise: &str) -> String {
    format!("{SIMILARITY}/{exercise}/base/lib.rs")
}

pub fn source_path(exercise: &str, key: &str) -> String {
    entry_path(exercise, &file_stem(key))
}

fn entry_path(exercise: &str, folder: &str) -> String {
    format!("{SIMILARITY}/{exercise}/students/{folder}/lib.rs")
}

/// All that is needed to get each mark again.
pub fn record(marks: &Marks) -> Result<String> {
    let entry = |mark: &Mark| {
        let (file, report) = (mark.submission(), mark.report.as_deref());
        json!({
            "student": mark.student.key,
            "exercise": mark.exercise.name,
            "status": mark.outcome().name(),
            "score": mark.score(),
            "entry": file.map(|file| &file.entry),
            "attempt": file.map(|file| &file.attempt),
            "sha256": file.map(|file| &file.sha256),
            "checks": report.map(|report| &report.checks),
            "steps": report.map(|report| report.steps),
            "override": mark.by_hand.as_ref().map(|by_hand| &by_hand.reason),
            "adjust": mark.by_hand.as_ref().and_then(|by_hand| by_hand.adjust),
        })
    };
    // One mark to a line: easy to search, and never all in memory as a tree.
    let lines: Vec<String> = marks.all.iter().map(|mark| entry(mark).to_string()).collect();
    let compiler = json!(marks.grader.workshop().compiler_version()?);
    let (seed, lines) = (marks.grader.seed(), lines.join(",\n"));
    Ok(format!(
        "{{\"format\": 1, \"version\": \"{VERSION}\", \"compiler\": {compiler}, \"seed\": {seed}, \"marks\": [\n{lines}\n]}}\n"
    ))
}

/// A name that is safe on every system, and differs for every key.
fn file_stem(key: &str) -> String {
    const LONGEST: usize = 50;
    let is_safe = |letter: char| letter.is_alphanumeric() || "_-. @".contains(letter);
    let safe: String = key
        .chars()
        .take(LONGEST)
        .map(|letter| if is_safe(letter) { letter } else { '_' })
        .collect();
    let safe = safe.trim_matches(['.', ' ', '-']);
    let first_word =
        safe.split('.').next().unwrap_or(safe).trim_end_matches(char::is_numeric).to_lowercase();
    let is_windows_device =
        ["con", "prn", "aux", "nul", "com", "lpt"].contains(&first_word.as_str());
    if safe == key && !is_windows_device {
        key.to_owned()
    } else {
        format!("{}~{}", safe.replace('.', "_"), &runner::digest(&[key.as_bytes()])[..8])
    }
}

#[cfg(test)]
mod tests {
    use super::file_stem;

    #[test]
    fn a_key_cannot_leave_its_folder_or_meet_another() {
        assert_eq!(file_stem("é.student_7"), "é.student_7");
        let stems = ["../a", "a/b", "a:b", "con", "..", "-rf"].map(file_stem);
        assert!(
            stems.iter().all(|stem| !stem.contains(['/', '.', ':']) && !stem.starts_with('-')),
            "{stems:?}"
        );
        assert_ne!(stems[1], stems[2]);
        assert_ne!(stems[3], "con");
    }
}
