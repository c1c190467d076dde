//! What one handed-in file is: a solution of some exercise, or a reason for doubt.

use grader::Course;
use problems::{EXERCISES, Exercise};
use runner::Source;

use super::download::{Content, extension};
use super::naming;

/// Files that come with work, and are seldom the work itself.
const DOCUMENTS: [&str; 22] = [
    "txt",
    "md",
    "pdf",
    "doc",
    "docx",
    "odt",
    "rtf",
    "html",
    "htm",
    "png",
    "jpg",
    "jpeg",
    "csv",
    "xls",
    "xlsx",
    "toml",
    "lock",
    "json",
    "in",
    "ans",
    "gitignore",
    "gitattributes",
];

pub enum Reading {
    Solution {
        exercise: &'static Exercise,
        source: Source,
        guess: Option<String>,
    },
    /// It cannot be marked, and may be meant for any of these exercises.
    Doubt {
        exercises: Vec<&'static Exercise>,
        reason: String,
    },
    /// Not code, and named for no exercise.
    Document,
}

pub fn is_document(path: &[String]) -> bool {
    let name = path.last().map(|name| name.to_lowercase()).unwrap_or_default();
    DOCUMENTS.contains(&extension(&name).as_str()) && !name.contains(".rs")
        || ["readme", "license"].contains(&name.as_str())
}

/// Reads a file at the path that the student chose. Only `possible` exercises are guessed at.
pub fn read(path: &[String], content: &Content, possible: &[&'static Exercise]) -> Reading {
    let named = named_exercises(path);
    let doubt = |reason: &str| match &named[..] {
        [] if is_document(path) => Reading::Document,
        [] => Reading::Doubt { exercises: EXERCISES.to_vec(), reason: reason.to_owned() },
        [exercise, ..] => Reading::Doubt { exercises: vec![exercise], reason: reason.to_owned() },
    };
    let source = match content {
        Content::Bytes(bytes) => Source::decode("", bytes),
        Content::Unreadable(cause) => return doubt(&format!("cannot be read: {cause}")),
        Content::Foreign | Content::Clutter => return doubt("is not a Rust file"),
    };
    let defined: Vec<_> =
        EXERCISES.iter().copied().filter(|exercise| exercise.is_attempted_in(&source)).collect();
    let tokens = source.tokens();
    if source.text.trim().is_empty() {
        return doubt("is empty");
    } else if source.text.contains('\0') || source.text.starts_with("{\\rtf") {
        return doubt("is not plain text");
    } else if defined.is_empty()
        && (is_document(path) || !tokens.is_empty() && !tokens.contains(&"fn"))
    {
        return doubt("does not look like Rust");
    }

    let (mut exercises, evidence) = match (&named[..], &defined[..]) {
        ([], []) => return doubt("names no exercise, and has no exercise's function"),
        ([], _) => (defined, "function"),
        ([exercise, ..], []) => (vec![*exercise], "name"),
        _ => {
            (named.iter().copied().filter(|exercise| defined.contains(exercise)).collect(), "name")
        }
    };
    if named.is_empty() && exercises.iter().any(|exercise| possible.contains(exercise)) {
        exercises.retain(|exercise| possible.contains(exercise));
    }
    match exercises[..] {
        [] => doubt("is named for one exercise, but holds another's function"),
        [exercise] => {
            let is_sure = evidence == "name" && naming::is_standard(path, exercise);
            let guess = (!is_sure).then(|| format!("guess: {}, by its {evidence}", exercise.name));
            // Messages then point at the student's own copy, whatever the upload was called.
            Reading::Solution {
                exercise,
                source: Source { label: Course::exercise_file(exercise), ..source },
                guess,
            }
        }
        _ => Reading::Doubt { exercises, reason: "could be for more than one exercise".to_owned() },
    }
}

/// Those in the innermost part of the path that names any, from the right.
fn named_exercises(path: &[String]) -> Vec<&'static Exercise> {
    let mut parts = path.iter().rev().map(|part| (part, naming::mentions(part)));
    let Some((part, mut mentions)) = parts.find(|(_, mentions)| !mentions.is_empty()) else {
        return Vec::new();
    };
    // In `Last_First_rec.rs`, any earlier mention is a person's name.
    if part.split('_').count() == 3
        && naming::is_standard(path, mentions[0].0)
        && !part.contains("_and_")
    {
        mentions.truncate(1);
    }
    mentions.dedup_by_key(|(exercise, _)| exercise.name);
    mentions.into_iter().map(|(exercise, _)| exercise).collect()
}
