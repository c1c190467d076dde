//! Feedback for each student, their sources for a similarity checker, and the record for appeals.

use std::collections::BTreeMap;

use anyhow::Result;
use serde_json::json;

use super::{FEEDBACK, SIMILARITY};
use crate::intake::Pick;
use crate::marks::{Mark, Marks};
use crate::sheet::figure;

const VERSION: &str = env!("CARGO_PKG_VERSION");

/// Their contents, by path in the output folder.
pub fn files(marks: &Marks) -> BTreeMap<String, Vec<u8>> {
    let mut files = BTreeMap::new();
    for exercise in &marks.intake.exercises {
        files.insert(
            format!("{SIMILARITY}/{}/base/lib.rs", exercise.name),
            exercise.template.into(),
        );
    }
    for own in marks.by_student() {
        let stem = file_stem(&own[0].student.key);
        files.insert(format!("{FEEDBACK}/{stem}.txt"), feedback(own, marks.grader.seed()).into());
        for (mark, file) in own.iter().filter_map(|mark| Some((mark, mark.submission()?))) {
            files.insert(
                format!("{SIMILARITY}/{}/students/{stem}/lib.rs", mark.exercise.name),
                file.source.text.clone().into(),
            );
        }
    }
    files
}

/// All that is needed to get each mark again.
pub fn record(marks: &Marks) -> Result<String> {
    let entry = |mark: &Mark| {
        let (file, report) = (mark.submission(), mark.report.as_deref());
        json!({
            "student": mark.student.key,
            "exercise": mark.exercise.name,
            "status": mark.status(),
            "score": mark.score(),
            "entry": file.map(|file| &file.entry),
            "attempt": file.map(|file| &file.attempt),
            "sha256": file.map(|file| &file.sha256),
            "checks": report.map(|report| &report.checks),
            "steps": report.map(|report| report.steps),
            "override": mark.by_hand.as_ref().map(|by_hand| &by_hand.reason),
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

fn feedback(marks: &[Mark], seed: u64) -> String {
    let student = marks[0].student;
    let mut text = format!(
        "Feedback for {} ({})\n",
        text::one_line(&student.name, 100),
        text::one_line(&student.key, 100)
    );
    for mark in marks {
        let score = mark
            .score()
            .map(|score| format!("{}/{}, ", figure(score), mark.max))
            .unwrap_or_default();
        text += &format!("\n== {}: {score}{} ==\n", mark.exercise.name, mark.status());
        if let Some(by_hand) = &mark.by_hand {
            text += &format!("Your instructor set this mark: {}\n", by_hand.reason);
        }
        match (mark.pick, &mark.report) {
            (Pick::File(file), Some(report)) => {
                text += &format!(
                    "File: {}\nSHA-256: {}\n\n",
                    text::one_line(&file.entry, 300),
                    file.sha256
                );
                text += &match report.status {
                    grader::Status::NotStarted => {
                        "The file is the template, with no solution in it.\n".to_owned()
                    }
                    _ => grader::render::plain_details(report),
                };
            }
            _ if mark.by_hand.is_some() => {}
            (Pick::Review(reason), _) => {
                text += &format!("Your instructor will look at this: {reason}\n")
            }
            _ => text += "No file was found for this exercise.\n",
        }
    }
    text::inert(&format!(
        "{text}\nGridwise {VERSION}. `cargo xtask grade --seed {seed}` runs the same checks.\n"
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
