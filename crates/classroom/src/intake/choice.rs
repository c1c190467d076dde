//! Chooses, among one student's files, the one that counts for each exercise.

use problems::{EXERCISES, Exercise};
use runner::Source;

use super::download::Content;
use super::lms::Claim;
use super::naming;
use super::reading::{self, Reading};

pub enum Pick {
    File(Submission),
    /// A person must look, for this reason.
    Review(String),
    Missing,
}

pub struct Submission {
    pub source: Source,
    /// Its path in the download.
    pub entry: String,
    pub attempt: String,
    /// Of the bytes as they were handed in.
    pub sha256: String,
    pub notes: Vec<String>,
}

/// One of a student's files.
pub struct Handed {
    pub entry: String,
    pub claim: Claim,
    /// What became of it.
    pub fate: String,
    /// `None` once it is set aside.
    reading: Option<Reading>,
    sha256: String,
}

/// How well a file can stand for an exercise, from worst to best.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Standing {
    Untouched,
    Doubtful,
    WithoutFunction,
    Complete,
}

impl Handed {
    pub fn new(
        entry: String,
        claim: Claim,
        content: &Content,
        possible: &[&'static Exercise],
    ) -> Handed {
        let (reading, fate) = match content {
            Content::Bytes(_) if claim.own.is_empty() => (None, "a receipt"),
            _ => (
                Some(reading::read(&claim.own, content, possible)),
                "not used: no assigned exercise needs it",
            ),
        };
        let sha256 = if let Content::Bytes(bytes) = content {
            runner::digest(&[bytes])
        } else {
            String::new()
        };
        Handed { entry, claim, fate: fate.to_owned(), reading, sha256 }
    }

    /// The exercise that this file shows to be assigned. A checkout has every template.
    pub fn evident_exercise(&self) -> Option<&'static Exercise> {
        match self.reading.as_ref()? {
            Reading::Solution { exercise, source, .. } => {
                let is_idle = naming::checkout_root(&self.claim.own).is_some()
                    && !grader::is_started(exercise, source);
                (!is_idle).then_some(exercise)
            }
            Reading::Doubt { exercises, .. } if exercises.len() == 1 => Some(exercises[0]),
            _ => None,
        }
    }

    fn standing(&self, wanted: &Exercise) -> Option<Standing> {
        match self.reading.as_ref()? {
            Reading::Solution { exercise, source, .. } if *exercise == wanted => {
                Some(if !grader::is_started(exercise, source) {
                    Standing::Untouched
                } else if exercise.is_attempted_in(source) {
                    Standing::Complete
                } else {
                    Standing::WithoutFunction
                })
            }
            Reading::Doubt { exercises, .. } if exercises.contains(&wanted) => {
                Some(Standing::Doubtful)
            }
            Reading::Document => Some(Standing::Doubtful),
            _ => None,
        }
    }

    fn source(&self) -> Option<&Source> {
        if let Some(Reading::Solution { source, .. }) = &self.reading { Some(source) } else { None }
    }

    fn own_name(&self) -> String {
        text::one_line(&self.claim.own.join("/"), 120)
    }

    fn is_replaced_by(&self, other: &Handed) -> bool {
        let name = |file: &Handed| file.claim.own.first().map(|name| naming::without_repeat(name));
        self.claim.attempt < other.claim.attempt
            || self.claim.upload.is_some()
                && self.claim.upload < other.claim.upload
                && name(self) == name(other)
    }
}

/// Sets aside what comes with solutions: the rest of a checkout, and documents.
pub fn set_aside_extras(files: &mut [Handed]) {
    let roots: Vec<(String, Vec<String>)> = files
        .iter()
        .filter_map(|file| {
            Some((file.claim.attempt.clone(), naming::checkout_root(&file.claim.own)?.to_vec()))
        })
        .collect();
    let solved: Vec<String> = files
        .iter()
        .filter(|file| file.source().is_some())
        .map(|file| file.claim.attempt.clone())
        .collect();
    for file in files {
        let Claim { own, attempt, .. } = &file.claim;
        let in_checkout = roots.iter().any(|(when, root)| when == attempt && own.starts_with(root));
        let is_standard = EXERCISES.iter().any(|exercise| naming::is_standard(own, exercise));
        if in_checkout && !is_standard {
            (file.reading, file.fate) = (None, "not used: another part of a checkout".to_owned());
        } else if matches!(file.reading, Some(Reading::Document)) && solved.contains(attempt) {
            (file.reading, file.fate) = (None, "not used: a document".to_owned());
        }
    }
}

/// Also writes the fate of each file that bears on the exercise.
pub fn pick(files: &mut [Handed], exercise: &Exercise) -> Pick {
    let bearing: Vec<(usize, Standing)> = files
        .iter()
        .enumerate()
        .filter_map(|(index, file)| Some((index, file.standing(exercise)?)))
        .collect();
    let (current, replaced): (Vec<_>, Vec<_>) = bearing.iter().partition(|(index, _)| {
        !bearing.iter().any(|(other, _)| files[*index].is_replaced_by(&files[*other]))
    });
    let best = current.iter().map(|&(_, standing)| standing).max();
    let (leading, lesser): (Vec<_>, Vec<_>) =
        current.into_iter().partition(|&(_, standing)| Some(standing) == best);
    let Some(&(first, _)) = leading.first() else { return Pick::Missing };

    let text = |index: usize| files[index].source().map(|source| source.text.replace("\r\n", "\n"));
    let is_one_file = best == Some(Standing::Untouched)
        || leading.iter().all(|&(index, _)| text(index) == text(first));
    let pick = match files[first].source() {
        Some(source) if is_one_file => Pick::File(submission(files, first, source)),
        Some(_) => Pick::Review(format!(
            "different files are named for it: {}",
            listed(files, &leading, Handed::own_name)
        )),
        None => Pick::Review(listed(files, &leading, |file| match &file.reading {
            Some(Reading::Doubt { reason, .. }) => format!("{} {reason}", file.own_name()),
            _ => format!("{} is not a Rust file", file.own_name()),
        })),
    };

    let mut settle = |chosen: &[(usize, Standing)], fate: &str| {
        for &(index, _) in chosen {
            // A file that needs review under one exercise stays so, whatever the others say.
            if !files[index].fate.starts_with(NEEDS_REVIEW) {
                fate.clone_into(&mut files[index].fate);
            }
        }
    };
    settle(&replaced, "not used: a later attempt counts");
    settle(&lesser, "not used: another file counts");
    match &pick {
        Pick::File(submission) => {
            settle(&leading, "not used: a copy of the file that counts");
            settle(
                &leading[..1],
                &[&[exercise.name.to_owned()], &submission.notes[..]].concat().join("; "),
            );
        }
        _ => settle(&leading, NEEDS_REVIEW),
    }
    pick
}

const NEEDS_REVIEW: &str = "needs review";

fn submission(files: &[Handed], chosen: usize, source: &Source) -> Submission {
    let Handed { entry, claim, reading, sha256, .. } = &files[chosen];
    let mut notes = claim.notes.clone();
    if let Some(Reading::Solution { guess: Some(guess), .. }) = reading {
        notes.push(guess.clone());
    }
    if files.iter().any(|file| file.claim.attempt > claim.attempt) {
        notes.push(
            "guess: from an earlier attempt, as the last has no file for this exercise".to_owned(),
        );
    }
    let attempt = claim.upload.map_or_else(|| claim.attempt.clone(), |upload| upload.to_string());
    Submission {
        source: source.clone(),
        entry: entry.clone(),
        attempt,
        sha256: sha256.clone(),
        notes,
    }
}

fn listed(files: &[Handed], chosen: &[(usize, Standing)], show: fn(&Handed) -> String) -> String {
    const SHOWN: usize = 3;
    let mut shown: Vec<String> =
        chosen.iter().take(SHOWN).map(|&(index, _)| show(&files[index])).collect();
    shown.extend((chosen.len() > SHOWN).then(|| format!("and {} more", chosen.len() - SHOWN)));
    shown.join("; ")
}
