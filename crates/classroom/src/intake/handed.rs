//! One student's files, each read and placed in time.

use std::fmt;

use problems::{EXERCISES, Exercise};
use runner::Source;

use super::inbox::{Batch, File};
use super::reading::{self, Progress, Reader, Reading};
use crate::listing::Content;
use crate::lms::canvas;
use crate::naming::{self, People};

pub struct Handed<'a> {
    pub file: &'a File,
    pub when: When<'a>,
    pub reading: Reading,

    pub fate: Fate,
}

/// Orders a student's attempts. The LMS's own order decides where it gives one.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct When<'a> {
    attempt: &'a str,
    last_upload: Option<u64>,
    /// A file that came by another way follows all the attempts that were known by then.
    is_after_that: bool,
    run: u32,
}

/// What became of an entry.
#[derive(Clone, PartialEq, Eq)]
pub enum Fate {
    /// For this exercise, with these guesses.
    Counts(&'static str, Vec<String>),
    NeedsReview,
    Receipt,
    NotNeeded,
    NoSolution,
    RestOfCheckout,
    Replaced,
    Outranked,
    Copy,
    Clutter,
    Nameless,
}

/// Reads the batches of one student, which come earliest first.
pub fn read<'a>(batches: &[&'a Batch], name: &str, reader: &Reader) -> Vec<Handed<'a>> {
    let files = batches.iter().flat_map(|batch| &batch.files);
    let mut people = People::in_files(files.filter_map(|file| file.claim.own.last()));
    people.add(name);
    let (mut handed, mut latest) = (Vec::new(), When::default());
    for batch in batches {
        let last_upload = batch.files.iter().filter_map(|file| file.claim.upload).max();
        for file in &batch.files {
            let (attempt, run) = (file.claim.attempt.as_str(), batch.run);
            let when = if attempt.is_empty() && last_upload.is_none() && latest.run < run {
                When { is_after_that: true, run, ..latest }
            } else if attempt.is_empty() && last_upload.is_none() {
                When { run, ..latest }
            } else {
                When { attempt, last_upload, is_after_that: false, run }
            };
            latest = latest.max(when);
            handed.push(Handed::new(file, when, reading::read(file, &people, reader)));
        }
    }
    set_aside_extras(&mut handed);
    handed
}

impl<'a> Handed<'a> {
    fn new(file: &'a File, when: When<'a>, reading: Reading) -> Handed<'a> {
        let is_receipt = file.claim.own.is_empty()
            && file.recorded.is_none()
            && matches!(file.content, Content::Text { .. });
        let mut handed = Handed { file, when, reading, fate: Fate::NotNeeded };
        if is_receipt {
            handed.set_aside(Fate::Receipt);
        } else if matches!(handed.reading, Reading::NoSolution) {
            handed.fate = Fate::NoSolution;
        }
        handed
    }

    /// The exercise that this file shows to be assigned. A checkout has every template.
    pub fn evident_exercise(&self) -> Option<&'static Exercise> {
        match &self.reading {
            Reading::Solution { exercise, progress, .. } => {
                let is_in_checkout = naming::checkout_root(&self.file.claim.own).is_some();
                (*progress != Progress::Untouched || !is_in_checkout).then_some(exercise)
            }
            Reading::Doubt { exercises, .. } | Reading::Faint { exercises, .. } => {
                (exercises.len() == 1).then(|| exercises[0])
            }
            Reading::NoSolution => None,
        }
    }

    pub fn source(&self) -> Option<&Source> {
        if let Reading::Solution { source, .. } = &self.reading { Some(source) } else { None }
    }

    pub fn own_name(&self) -> String {
        naming::shown(&self.file.claim.own)
    }

    pub fn is_replaced_by(&self, other: &Handed) -> bool {
        let [claim, later] = [&self.file.claim, &other.file.claim];
        let [name, later_name] =
            [claim, later].map(|claim| claim.own.first().map(|name| canvas::without_repeat(name)));
        let is_repeated =
            claim.upload.is_some() && claim.upload < later.upload && name == later_name;
        self.when < other.when || self.when == other.when && is_repeated
    }

    fn set_aside(&mut self, fate: Fate) {
        (self.reading, self.fate) = (Reading::NoSolution, fate);
    }
}

/// Sets aside what comes with solutions: the rest of a checkout, and documents.
fn set_aside_extras(files: &mut [Handed]) {
    let roots: Vec<(When, &[String])> = files
        .iter()
        .filter_map(|handed| Some((handed.when, naming::checkout_root(&handed.file.claim.own)?)))
        .collect();
    let solved: Vec<When> =
        files.iter().filter(|handed| handed.source().is_some()).map(|handed| handed.when).collect();
    for handed in files {
        let own = &handed.file.claim.own;
        let in_checkout =
            roots.iter().any(|&(when, root)| when == handed.when && own.starts_with(root));
        let is_standard = EXERCISES.iter().any(|exercise| naming::is_standard(own, exercise));
        if in_checkout && !is_standard && handed.fate != Fate::Receipt {
            handed.set_aside(Fate::RestOfCheckout);
        } else if let Reading::Faint { exercises, .. } = &handed.reading
            && (solved.contains(&handed.when) || exercises.len() > 1 && !solved.is_empty())
        {
            handed.set_aside(Fate::NoSolution);
        }
    }
}

impl fmt::Display for Fate {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(match self {
            Fate::Counts(exercise, guesses) => {
                formatter.write_str(exercise)?;
                return guesses.iter().try_for_each(|guess| write!(formatter, "; {guess}"));
            }
            Fate::NeedsReview => "needs review",
            Fate::Receipt => "a receipt",
            Fate::NotNeeded => "not used: no assigned exercise needs it",
            Fate::NoSolution => "not used: not a solution",
            Fate::RestOfCheckout => "not used: another part of a checkout",
            Fate::Replaced => "not used: a later attempt counts",
            Fate::Outranked => "not used: another file counts",
            Fate::Copy => "not used: a copy of the file that counts",
            Fate::Clutter => "not used: holds no work",
            Fate::Nameless => "not used: its name tells no student",
        })
    }
}
