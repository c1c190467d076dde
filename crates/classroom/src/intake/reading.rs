//! What one submitted file is: a solution of some exercise, a reason for doubt, or neither.

use std::collections::BTreeSet;

use grader::{Course, Templates};
use problems::{EXERCISES, Exercise};
use runner::Source;

use super::inbox::{File, Recorded};
use crate::listing::Content;
use crate::naming::{self, OTHER_LANGUAGES, People, TYPED, has_ending, is_document};

/// Archives that are not opened, and may well hold the work.
const OTHER_ARCHIVES: &str = "7z gz rar tar tgz xz";

#[derive(Clone)]
pub enum Reading {
    Solution {
        exercise: &'static Exercise,
        source: Source,
        evidence: Evidence,
        progress: Progress,
    },
    /// It cannot be marked, and may be meant for any of these exercises.
    Doubt {
        exercises: Vec<&'static Exercise>,
        reason: String,
    },
    /// As `Doubt`, but so unlikely to be the work that any solution outweighs it.
    Unlikely {
        exercises: Vec<&'static Exercise>,
        reason: String,
    },
    NoSolution,
}

/// What tells a solution's exercise.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Evidence {
    /// The name that `submit` gives, the place in a checkout, or the instructor's word.
    StandardName,
    OtherName,
    Function,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Progress {
    Untouched,
    WithoutFunction,
    Complete,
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
        evidence: Evidence,
    ) -> Reading {
        let may_be_template = self.template_lengths.contains(&tokens.len());
        let progress = if may_be_template && !self.templates.is_started(exercise, source) {
            Progress::Untouched
        } else if defines(tokens, exercise) {
            Progress::Complete
        } else {
            Progress::WithoutFunction
        };
        // Messages then point at the student's own copy, whatever the upload was called.
        let source = Source { label: Course::exercise_file(exercise), text: source.text.clone() };
        Reading::Solution { exercise, source, evidence, progress }
    }
}

fn defines(tokens: &[&str], exercise: &Exercise) -> bool {
    let function = exercise.function();
    tokens.windows(2).any(|pair| pair[0] == "fn" && pair[1] == function)
}

/// `stated` is the exercise that the instructor says the file is for.
pub fn read(
    file: &File,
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
            let chance = if is_document(path) { Chance::None } else { Chance::Good };
            return unusable(path, &named, chance, &format!("cannot be read: {cause}"));
        }
        (_, Content::Foreign | Content::Clutter) => {
            let is_code = has_ending(path, OTHER_LANGUAGES) || has_ending(path, OTHER_ARCHIVES);
            let chance = match (is_code, has_ending(path, TYPED)) {
                (true, _) => Chance::Good,
                (_, true) => Chance::Small,
                _ => Chance::None,
            };
            return unusable(path, &named, chance, "is not a Rust file");
        }
    };
    let tokens = source.tokens();
    let defined =
        Vec::from_iter(EXERCISES.iter().copied().filter(|exercise| defines(&tokens, exercise)));
    let doubt = |chance, reason| unusable(path, &named, chance, reason);
    let if_called_rust = if has_ending(path, "rs") { Chance::Good } else { Chance::None };
    if source.text.trim().is_empty() {
        return doubt(Chance::None, "is empty");
    } else if source.text.contains('\0') || source.text.starts_with("{\\rtf") {
        return doubt(if_called_rust, "is not plain text");
    } else if defined.is_empty()
        && (is_document(path) || !tokens.is_empty() && !tokens.contains(&"fn"))
    {
        let chance = if has_ending(path, "rs") { Chance::Small } else { Chance::None };
        return doubt(chance, "does not look like Rust");
    }

    let mut exercises = match (&named[..], &defined[..]) {
        ([], []) => {
            // It may be a solution whose function was renamed.
            let uses_puzzles = tokens.contains(&"puzzles") && !tokens.contains(&"test");
            let chance = if uses_puzzles { Chance::Good } else { Chance::Small };
            return doubt(chance, "names no exercise, and has no exercise's function");
        }
        ([], _) => defined,
        ([exercise, ..], []) => vec![*exercise],
        _ => named.iter().copied().filter(|exercise| defined.contains(exercise)).collect(),
    };
    if named.is_empty() && exercises.iter().any(|exercise| reader.possible.contains(exercise)) {
        exercises.retain(|exercise| reader.possible.contains(exercise));
    }
    let solution = |exercise, evidence| reader.solution(exercise, &source, &tokens, evidence);
    match exercises[..] {
        [] => doubt(Chance::Good, "is named for one exercise, but holds another's function"),
        [exercise] if named.is_empty() => solution(exercise, Evidence::Function),
        [exercise] if stated.is_some() || naming::is_standard(path, exercise) => {
            solution(exercise, Evidence::StandardName)
        }
        [exercise] => solution(exercise, Evidence::OtherName),
        _ => {
            let reason = format!("{} could be for more than one exercise", naming::shown(path));
            Reading::Doubt { exercises, reason }
        }
    }
}

/// How likely it is, by all but its name, that a file holds the work.
#[derive(Clone, Copy)]
enum Chance {
    None,
    Small,
    Good,
}

fn unusable(path: &[String], named: &[&'static Exercise], chance: Chance, reason: &str) -> Reading {
    let reason = format!("{} {reason}", naming::shown(path));
    let exercises = named.first().map_or_else(|| EXERCISES.to_vec(), |&exercise| vec![exercise]);
    match (named, chance) {
        ([], Chance::None) => Reading::NoSolution,
        ([], Chance::Small) => Reading::Unlikely { exercises, reason },
        ([_, ..], Chance::None | Chance::Small) if is_document(path) => {
            Reading::Unlikely { exercises, reason }
        }
        _ => Reading::Doubt { exercises, reason },
    }
}

fn as_recorded(
    Recorded { exercise, review }: &Recorded,
    content: &Content,
    reader: &Reader,
) -> Reading {
    match (Exercise::named(exercise), review, content) {
        (Ok(exercise), Some(reason), _) => {
            Reading::Doubt { exercises: vec![exercise], reason: reason.clone() }
        }
        (Ok(exercise), None, Content::Text { text, .. }) => {
            let source = Source { label: String::new(), text: text.clone() };
            reader.solution(exercise, &source, &source.tokens(), Evidence::StandardName)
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
