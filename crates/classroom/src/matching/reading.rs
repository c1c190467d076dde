//! What one submitted file is: a solution of some exercise, a reason for doubt, or neither.

use std::collections::BTreeSet;

use grader::{Course, Templates};
use problem::Exercise;
use problems::EXERCISES;
use runner::Source;

use super::by_student::{FirstReleaseResult, ReceivedFile};
use crate::listing::Content;
use crate::naming::{self, OTHER_LANGUAGES, People, TYPED, has_ending, is_document};

/// Archives that are not opened, and may well hold the work.
const OTHER_ARCHIVES: &str = "7z gz rar tar tgz xz";

#[derive(Clone)]
pub enum Reading {
    Solution {
        exercise: &'static Exercise,
        source: Source,
        matched_by: MatchedBy,
        confidence: Confidence,
    },
    /// It cannot be marked, and may be meant for any of these exercises.
    Unusable {
        exercises: Vec<&'static Exercise>,
        reason: String,
        confidence: Confidence,
    },
    NoSolution,
}

/// What tells a solution's exercise.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum MatchedBy {
    /// The name that `submit` gives, the place in a checkout, or the instructor's word.
    StandardName,
    OtherName,
    Function,
}

/// How sure it is that a file is the work on an exercise, from least to most.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Confidence {
    /// It cannot be marked, and it is probably not the work. Any solution goes before it.
    Unlikely,
    /// It is the template.
    Untouched,
    /// It cannot be marked, but it may well be the work.
    Doubtful,
    WithoutFunction,
    Complete,
}

impl Reading {
    /// Nothing if the file is not for this exercise.
    pub fn confidence_for(&self, wanted: &Exercise) -> Option<Confidence> {
        match self {
            Reading::Solution { exercise, confidence, .. } if *exercise == wanted => {
                Some(*confidence)
            }
            Reading::Unusable { exercises, confidence, .. } if exercises.contains(&wanted) => {
                Some(*confidence)
            }
            _ => None,
        }
    }
}

/// Finding a file's tokens is most of the time that reading a class takes, so it is done once.
pub struct Reader<'a> {
    /// Only these exercises are guessed at.
    possible: &'a [&'static Exercise],
    templates: &'a Templates,
    /// In tokens. A file of any other length is started.
    template_lengths: BTreeSet<usize>,
}

impl<'a> Reader<'a> {
    pub fn new(possible: &'a [&'static Exercise], templates: &'a Templates) -> Reader<'a> {
        let texts =
            EXERCISES.iter().flat_map(|exercise| [exercise.template, templates.of(exercise)]);
        let lengths = texts.map(|text| Source::decode("", text.as_bytes()).tokens().len());
        Reader { possible, templates, template_lengths: lengths.chain([0]).collect() }
    }

    fn solution(
        &self,
        exercise: &'static Exercise,
        source: &Source,
        tokens: &[&str],
        matched_by: MatchedBy,
    ) -> Reading {
        let may_be_template = self.template_lengths.contains(&tokens.len());
        let confidence = if may_be_template && !self.templates.is_started(exercise, source) {
            Confidence::Untouched
        } else if defines(tokens, exercise) {
            Confidence::Complete
        } else {
            Confidence::WithoutFunction
        };
        // Messages then point at the student's own copy, whatever the upload was called.
        let source = Source { label: Course::exercise_file(exercise), text: source.text.clone() };
        Reading::Solution { exercise, source, matched_by, confidence }
    }
}

fn defines(tokens: &[&str], exercise: &Exercise) -> bool {
    let function = exercise.function();
    tokens.windows(2).any(|pair| pair[0] == "fn" && pair[1] == function)
}

/// `stated` is the exercise that the instructor says the file is for.
pub fn read(
    file: &ReceivedFile,
    stated: Option<&'static Exercise>,
    people: &People,
    reader: &Reader,
) -> Reading {
    let path = &file.claim.own[..];
    let named = stated.map_or_else(|| named_exercises(path, people), |stated| vec![stated]);
    let source = match (&file.recorded, &file.content) {
        (Some(recorded), content) => return as_recorded(recorded, content, reader),
        (_, Content::Text { text, .. }) => Source { label: String::new(), text: text.clone() },
        (_, Content::Unreadable(cause)) => {
            let confidence = if is_document(path) { None } else { Some(Confidence::Doubtful) };
            return unusable(path, &named, confidence, &format!("cannot be read: {cause}"));
        }
        (_, Content::Foreign | Content::Clutter) => {
            let is_code = has_ending(path, OTHER_LANGUAGES) || has_ending(path, OTHER_ARCHIVES);
            let confidence = match (is_code, has_ending(path, TYPED)) {
                (true, _) => Some(Confidence::Doubtful),
                (_, true) => Some(Confidence::Unlikely),
                _ => None,
            };
            return unusable(path, &named, confidence, "is not a Rust file");
        }
    };
    let tokens = source.tokens();
    let defined =
        Vec::from_iter(EXERCISES.iter().copied().filter(|exercise| defines(&tokens, exercise)));
    let doubt = |confidence, reason| unusable(path, &named, confidence, reason);
    let if_called_rust = if has_ending(path, "rs") { Some(Confidence::Doubtful) } else { None };
    if source.text.trim().is_empty() {
        return doubt(None, "is empty");
    } else if source.text.contains('\0') || source.text.starts_with("{\\rtf") {
        return doubt(if_called_rust, "is not plain text");
    } else if defined.is_empty()
        && (is_document(path) || !tokens.is_empty() && !tokens.contains(&"fn"))
    {
        let confidence = if has_ending(path, "rs") { Some(Confidence::Unlikely) } else { None };
        return doubt(confidence, "does not look like Rust");
    }

    let mut exercises = match (&named[..], &defined[..]) {
        ([], []) => {
            // It may be a solution whose function was renamed.
            let uses_puzzles = tokens.contains(&"puzzles") && !tokens.contains(&"test");
            let confidence =
                if uses_puzzles { Some(Confidence::Doubtful) } else { Some(Confidence::Unlikely) };
            return doubt(confidence, "names no exercise, and has no exercise's function");
        }
        ([], _) => defined,
        ([exercise, ..], []) => vec![*exercise],
        _ => named.iter().copied().filter(|exercise| defined.contains(exercise)).collect(),
    };
    if named.is_empty() && exercises.iter().any(|exercise| reader.possible.contains(exercise)) {
        exercises.retain(|exercise| reader.possible.contains(exercise));
    }
    let solution = |exercise, matched_by| reader.solution(exercise, &source, &tokens, matched_by);
    match exercises[..] {
        [] => doubt(
            Some(Confidence::Doubtful),
            "is named for one exercise, but holds another's function",
        ),
        [exercise] if named.is_empty() => solution(exercise, MatchedBy::Function),
        [exercise] if stated.is_some() || naming::is_standard(path, exercise) => {
            solution(exercise, MatchedBy::StandardName)
        }
        [exercise] => solution(exercise, MatchedBy::OtherName),
        _ => {
            let reason = format!("{} could be for more than one exercise", naming::shown(path));
            Reading::Unusable { exercises, reason, confidence: Confidence::Doubtful }
        }
    }
}

/// `by_contents` is how sure it is that the file holds the work, if its name is left aside.
fn unusable(
    path: &[String],
    named: &[&'static Exercise],
    by_contents: Option<Confidence>,
    reason: &str,
) -> Reading {
    let reason = format!("{} {reason}", naming::shown(path));
    let (exercises, confidence) = match (named.first(), by_contents) {
        (None, None) => return Reading::NoSolution,
        (None, Some(confidence)) => (EXERCISES.to_vec(), confidence),
        (Some(&exercise), _) if is_document(path) => {
            (vec![exercise], by_contents.unwrap_or(Confidence::Unlikely))
        }
        (Some(&exercise), _) => (vec![exercise], Confidence::Doubtful),
    };
    Reading::Unusable { exercises, reason, confidence }
}

fn as_recorded(
    FirstReleaseResult { exercise, review }: &FirstReleaseResult,
    content: &Content,
    reader: &Reader,
) -> Reading {
    match (problems::named(exercise), review, content) {
        (Ok(exercise), Some(reason), _) => Reading::Unusable {
            exercises: vec![exercise],
            reason: reason.clone(),
            confidence: Confidence::Doubtful,
        },
        (Ok(exercise), None, Content::Text { text, .. }) => {
            let source = Source { label: String::new(), text: text.clone() };
            reader.solution(exercise, &source, &source.tokens(), MatchedBy::StandardName)
        }
        _ => Reading::NoSolution,
    }
}

/// Those in the innermost part of the path that names any, from the right.
pub fn named_exercises(path: &[String], people: &People) -> Vec<&'static Exercise> {
    let mut parts = path.iter().rev().map(|part| (part, people.mentions(part)));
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
