//! One student's files, each read and placed in time.

use std::fmt;

use problem::Exercise;
use problems::EXERCISES;
use runner::Source;

use super::by_student::{Batch, ReceivedFile};
use super::reading::{self, Confidence, Reader, Reading};
use crate::listing::Content;
use crate::lms::{Lms, canvas};
use crate::naming::{self, People};
use crate::timing::Timing;

pub struct Candidate<'a> {
    pub file: &'a ReceivedFile,
    pub batch: &'a Batch,
    pub when: When<'a>,
    pub reading: Reading,
    pub decision: Decision,
}

/// Orders a student's attempts. The LMS's own order decides where it gives one. A file that came
/// by another way follows all the attempts that were known by then.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct When<'a> {
    /// Blackboard's timestamp.
    pub attempt: &'a str,
    /// The greatest of Canvas's file ids.
    pub last_upload: Option<u64>,
    /// The place in `received/`.
    pub number: u32,
}

/// What became of an entry.
#[derive(Clone, PartialEq, Eq)]
pub enum Decision {
    /// For this exercise, with these guesses.
    Counts(&'static str, Vec<String>),
    NeedsReview,
    Receipt,
    NotNeeded,
    NoSolution,
    RestOfCheckout,
    Replaced,
    Repeat,
    Outranked,
    Copy,
    Clutter,
    Nameless,
}

/// Reads the batches of one student, which come earliest first.
pub fn read<'a>(batches: &[&'a Batch], name: &str, reader: &Reader) -> Vec<Candidate<'a>> {
    let files = batches.iter().flat_map(|batch| &batch.files);
    let mut people = People::in_files(files.filter_map(|file| file.claim.own.last()));
    people.add(name);
    let (mut all, mut latest): (Vec<Candidate>, _) = (Vec::new(), When::default());
    let mut previous = 0..0;
    for &batch in batches {
        let last_upload = batch.files.iter().filter_map(|file| file.claim.upload).max();
        let start = all.len();
        for (index, file) in batch.files.iter().enumerate() {
            let (attempt, number) = (file.claim.attempt.as_str(), batch.number);
            let when = if attempt.is_empty() && last_upload.is_none() {
                When { number, ..latest }
            } else {
                When { attempt, last_upload, number }
            };
            latest = latest.max(when);
            // Most of a download is as it was in the last one, and reading takes time.
            let reading = match all[previous.clone()].get(index) {
                Some(second) if second.reads_like(file, batch) => second.reading.clone(),
                _ => reading::read(file, stated_exercise(file, batch, &people), &people, reader),
            };
            all.push(Candidate::new(file, batch, when, reading));
        }
        previous = start..all.len();
    }
    set_aside_extras(&mut all);
    set_aside_explained(&mut all);
    all
}

/// A file that could be for several exercises, and is given again with `--exercise`, must not go on
/// holding up the others.
fn set_aside_explained(files: &mut [Candidate]) {
    for at in 0..files.len() {
        let is_explanation = |later: &Candidate| {
            later.batch.exercise.is_some()
                && later.source().is_some()
                && later.file.has_same_content(files[at].file)
        };
        if files[at].is_ambiguous() && files[at + 1..].iter().any(is_explanation) {
            files[at].set_aside(Decision::Replaced);
        }
    }
}

/// Among several files, `--exercise` is about the Rust files whose names tell none.
fn stated_exercise(
    file: &ReceivedFile,
    batch: &Batch,
    people: &People,
) -> Option<&'static Exercise> {
    let own = &file.claim.own;
    let is_unnamed =
        || naming::has_ending(own, "rs") && reading::named_exercises(own, people).is_empty();
    if batch.files.len() == 1 || is_unnamed() { batch.exercise } else { None }
}

impl<'a> Candidate<'a> {
    fn new(
        file: &'a ReceivedFile,
        batch: &'a Batch,
        when: When<'a>,
        reading: Reading,
    ) -> Candidate<'a> {
        let is_receipt = file.claim.own.is_empty()
            && file.recorded.is_none()
            && matches!(file.content, Content::Text { .. });
        let mut submitted = Candidate { file, batch, when, reading, decision: Decision::NotNeeded };
        if is_receipt {
            submitted.set_aside(Decision::Receipt);
        } else if matches!(submitted.reading, Reading::NoSolution) {
            submitted.decision = Decision::NoSolution;
        }
        submitted
    }

    fn reads_like(&self, file: &ReceivedFile, batch: &Batch) -> bool {
        (&self.file.claim.own, &self.file.content) == (&file.claim.own, &file.content)
            && self.batch.exercise.or(batch.exercise).is_none()
            && self.file.recorded.is_none()
            && file.recorded.is_none()
    }

    /// The exercise that this file shows to be assigned. A checkout has every template.
    pub fn evident_exercise(&self) -> Option<&'static Exercise> {
        match &self.reading {
            Reading::Solution { exercise, confidence, .. } => {
                let is_in_checkout = naming::checkout_root(&self.file.claim.own).is_some();
                if *confidence == Confidence::Untouched && is_in_checkout {
                    None
                } else {
                    Some(exercise)
                }
            }
            Reading::Unusable { exercises, .. } if exercises.len() == 1 => Some(exercises[0]),
            Reading::Unusable { .. } | Reading::NoSolution => None,
        }
    }

    /// Whether it may be meant for any of several exercises.
    pub fn is_ambiguous(&self) -> bool {
        matches!(&self.reading, Reading::Unusable { exercises, confidence: Confidence::Doubtful, .. } if exercises.len() > 1)
    }

    pub fn source(&self) -> Option<&Source> {
        if let Reading::Solution { source, .. } = &self.reading { Some(source) } else { None }
    }

    /// What a person can read of it.
    pub fn text(&self) -> &str {
        match &self.file.content {
            Content::Text { text, .. } if !text.contains('\0') => text,
            _ => &self.file.preview,
        }
    }

    pub fn own_name(&self) -> String {
        naming::shown(&self.file.claim.own)
    }

    /// A worksheet tells when work came in where the download does not.
    pub fn timing(&self) -> Timing {
        let (batch, claim) = (self.batch, &self.file.claim);
        let timing = if batch.timing == Timing::default() { claim.timing } else { batch.timing };
        Timing { has_only_flag: batch.lms == Lms::Canvas, ..timing }
    }

    /// Whether it came by no LMS, and so takes the place and the time of the attempt that counts.
    pub fn is_fix(&self) -> bool {
        self.batch.lms == Lms::Plain && self.batch.timing == Timing::default()
    }

    /// Within one attempt, whether Canvas has a later upload of the same name.
    pub fn is_replaced_by(&self, other: &Candidate) -> bool {
        let [claim, later] = [&self.file.claim, &other.file.claim];
        let [name, later_name] =
            [claim, later].map(|claim| claim.own.first().map(|name| canvas::without_repeat(name)));
        claim.upload.is_some() && claim.upload < later.upload && name == later_name
    }

    /// A file that needs review under one exercise stays so, whatever the others say.
    pub fn decide(&mut self, decision: Decision) {
        if self.decision != Decision::NeedsReview {
            self.decision = decision;
        }
    }

    fn set_aside(&mut self, decision: Decision) {
        (self.reading, self.decision) = (Reading::NoSolution, decision);
    }
}

/// Sets aside what comes with solutions: the rest of a checkout, and documents.
fn set_aside_extras(files: &mut [Candidate]) {
    let roots: Vec<(When, &[String])> = files
        .iter()
        .filter_map(|one| Some((one.when, naming::checkout_root(&one.file.claim.own)?)))
        .collect();
    let solved: Vec<When> =
        files.iter().filter(|one| one.source().is_some()).map(|one| one.when).collect();
    for one in files {
        let own = &one.file.claim.own;
        let in_checkout =
            roots.iter().any(|&(when, root)| when == one.when && own.starts_with(root));
        let is_standard = EXERCISES.iter().any(|exercise| naming::is_standard(own, exercise));
        if in_checkout && !is_standard && one.decision != Decision::Receipt {
            one.set_aside(Decision::RestOfCheckout);
        } else if let Reading::Unusable { exercises, confidence: Confidence::Unlikely, .. } =
            &one.reading
            && (solved.contains(&one.when) || exercises.len() > 1 && !solved.is_empty())
        {
            one.set_aside(Decision::NoSolution);
        }
    }
}

impl fmt::Display for Decision {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(match self {
            Decision::Counts(exercise, guesses) => {
                formatter.write_str(exercise)?;
                for guess in guesses {
                    write!(formatter, "; {guess}")?;
                }
                return Ok(());
            }
            Decision::NeedsReview => "needs review",
            Decision::Receipt => "a receipt",
            Decision::NotNeeded => "not used: no assigned exercise needs it",
            Decision::NoSolution => "not used: not a solution",
            Decision::RestOfCheckout => "not used: another part of a checkout",
            Decision::Replaced => "not used: a later attempt counts",
            Decision::Repeat => "not used: the same as in an earlier download",
            Decision::Outranked => "not used: another file counts",
            Decision::Copy => "not used: a copy of the file that counts",
            Decision::Clutter => "not used: holds no work",
            Decision::Nameless => "not used: its name tells no student",
        })
    }
}
