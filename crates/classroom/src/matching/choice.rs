//! Chooses, among one student's files, the one that counts for each exercise.

use problem::Exercise;
use runner::Source;

use super::Readable;
use super::attempts::{Attempt, attempts};
use super::candidate::{Candidate, Decision};
use super::reading::{Confidence, MatchedBy, Reading};
use crate::timing::Timing;

/// Of the files that a reason names.
const MOST_LISTED: usize = 3;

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
    /// Each guess that was made in choosing it.
    pub notes: Vec<String>,
    pub(crate) timing: Timing,
    /// Whether it came by no LMS, and so takes the place and the time of the attempt that counts.
    pub(crate) is_fix: bool,
    /// Its place among the student's files.
    pub(crate) index: usize,
}

/// What else is known of a student's work on one exercise, beside its newest [`Pick`].
#[derive(Default)]
pub struct PickDetails {
    /// Of the newest attempt.
    pub timing: Timing,
    pub is_fix: bool,
    /// The earlier attempts, which may count if a later one is late. The earliest is first.
    pub earlier: Vec<Pick>,
    /// The files that wait for review.
    pub to_read: Vec<Readable>,
}

/// Also writes the decision on each file that bears on the exercise.
pub fn pick(files: &mut [Candidate], exercise: &'static Exercise) -> (Pick, PickDetails) {
    let attempts = attempts(files, exercise);
    let Some((newest, older)) = attempts.split_last() else {
        return (Pick::Missing, PickDetails::default());
    };
    let (mut picks, mut timing) = (Vec::new(), Timing::default());
    for (at, attempt) in attempts.iter().enumerate() {
        let first = &files[attempt.best[0]];
        if !first.is_fix() {
            timing = first.timing();
        } else if picks.is_empty() {
            // It follows no work on this exercise, but perhaps an attempt at another.
            let before = files.iter().filter(|file| !file.is_fix() && file.when < first.when);
            timing = before.max_by_key(|file| file.when).map_or(timing, Candidate::timing);
        }
        picks.push(pick_in_attempt(files, attempt, last_complete(files, &attempts[..at]), timing));
    }
    let mut pick = picks.pop().expect("there is an attempt");
    let mut details = PickDetails {
        timing,
        is_fix: files[newest.best[0]].is_fix(),
        earlier: picks,
        to_read: Vec::new(),
    };

    for attempt in older {
        attempt.decide(files, Decision::Replaced);
    }
    if let Pick::File(file) = &mut pick {
        if is_from_earlier_attempt(files, newest, exercise) {
            let note = "guess: from an earlier attempt, as the last has no work on this exercise";
            file.notes.push(note.to_owned());
        }
        for &index in &newest.best {
            files[index].decide(Decision::Copy);
        }
        files[file.index].decide(Decision::Counts(exercise.name, file.notes.clone()));
    } else {
        for &index in &newest.best {
            files[index].decide(Decision::NeedsReview);
        }
        let shown = newest.best.iter().take(MOST_LISTED).map(|&index| &files[index]);
        for file in shown.chain(last_complete(files, older)) {
            details
                .to_read
                .push(Readable { name: file.file.entry.clone(), text: file.text().to_owned() });
        }
    }
    (pick, details)
}

fn last_complete<'f, 'a>(
    files: &'f [Candidate<'a>],
    attempts: &[Attempt],
) -> Option<&'f Candidate<'a>> {
    let attempt = attempts.iter().rfind(|attempt| attempt.confidence == Confidence::Complete)?;
    Some(&files[*attempt.best.last()?])
}

/// Whether the student later handed in something that holds no such file.
fn is_from_earlier_attempt(files: &[Candidate], newest: &Attempt, exercise: &Exercise) -> bool {
    let downloaded = || files.iter().filter(|file| !file.batch.is_mailed());
    let last = downloaded().map(|file| file.when).max();
    let is_repeat = |file: &Candidate| {
        file.decision == Decision::Repeat && file.evident_exercise() == Some(exercise)
    };
    let chosen = &files[newest.best[0]];
    !chosen.batch.is_mailed()
        && Some(newest.when) < last
        && !downloaded().any(|file| Some(file.when) == last && is_repeat(file))
}

/// `displaced` is the last complete solution that came before the attempt.
fn pick_in_attempt(
    files: &[Candidate],
    attempt: &Attempt,
    displaced: Option<&Candidate>,
    timing: Timing,
) -> Pick {
    let (best, first) = (&attempt.best[..], &files[attempt.best[0]]);
    let text = |file: &Candidate| file.source().map(|source| source.text.replace("\r\n", "\n"));
    let displaced = displaced.filter(|earlier| text(earlier) != text(first));
    let Reading::Solution { exercise, source, matched_by, .. } = &first.reading else {
        let reasons = listed(files, best, |file| match &file.reading {
            Reading::Unusable { reason, .. } => reason.clone(),
            _ => file.own_name(),
        });
        let earlier = displaced.map(|file| format!("; an earlier attempt has {}", file.own_name()));
        return Pick::Review(reasons + &earlier.unwrap_or_default());
    };
    let differs = |&other: &usize| text(&files[other]) != text(first);
    if attempt.confidence != Confidence::Untouched && best.iter().any(differs) {
        let names = listed(files, best, |file| file.own_name());
        return Pick::Review(format!("different files are named for it: {names}"));
    }

    let claim = &first.file.claim;
    let mut notes = claim.guesses.clone();
    match matched_by {
        MatchedBy::StandardName => {}
        MatchedBy::OtherName => notes.push(format!("guess: {}, by its name", exercise.name)),
        MatchedBy::Function => notes.push(format!("guess: {}, by its function", exercise.name)),
    }
    if let Some(earlier) = displaced {
        let is_named = |file: &Candidate| {
            !matches!(file.reading, Reading::Solution { matched_by: MatchedBy::Function, .. })
        };
        let may_be_stray = !claim.is_given && !is_named(first) && is_named(earlier);
        let [later, earlier] = [first, earlier].map(Candidate::own_name);
        if attempt.confidence == Confidence::WithoutFunction || may_be_stray {
            return Pick::Review(format!(
                "{later} may not be meant to replace {earlier}, from an earlier attempt"
            ));
        } else if *matched_by != MatchedBy::StandardName {
            notes.push(format!("guess: it replaces {earlier}, from an earlier attempt"));
        }
    }
    Pick::File(Submission {
        source: source.clone(),
        entry: first.file.entry.clone(),
        attempt: claim.upload.map_or_else(|| claim.attempt.clone(), |upload| upload.to_string()),
        sha256: first.file.content.sha256().to_owned(),
        notes,
        timing,
        is_fix: first.is_fix(),
        index: best[0],
    })
}

fn listed(files: &[Candidate], chosen: &[usize], show: fn(&Candidate) -> String) -> String {
    let mut shown: Vec<String> =
        chosen.iter().take(MOST_LISTED).map(|&index| show(&files[index])).collect();
    if chosen.len() > MOST_LISTED {
        shown.push(format!("and {} more", chosen.len() - MOST_LISTED));
    }
    shown.join("; ")
}

impl Pick {
    pub(crate) fn file(&self) -> Option<&Submission> {
        if let Pick::File(file) = self { Some(file) } else { None }
    }
}
