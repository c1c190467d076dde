//! Chooses, among one student's files, the one that counts for each exercise.

use problems::Exercise;
use runner::Source;

use super::handed::{Fate, Handed};
use super::reading::{Evidence, Progress, Reading};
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
}

/// How well a file can stand for an exercise, from worst to best.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Standing {
    Faint,
    Untouched,
    Doubtful,
    WithoutFunction,
    Complete,
}

/// A file that bears on the exercise.
#[derive(Clone, Copy)]
struct Candidate {
    index: usize,
    standing: Standing,
}

/// Also writes the fate of each file that bears on the exercise.
pub fn pick(files: &mut [Handed], exercise: &'static Exercise) -> Pick {
    let candidate = |(index, file)| Some(Candidate { index, standing: standing(file, exercise)? });
    let all: Vec<Candidate> = files.iter().enumerate().filter_map(candidate).collect();
    // A template or a document never displaces real work, however much later it came.
    let has_work = all.iter().any(|file| file.standing >= Standing::Doubtful);
    let (serious, passed_over): (Vec<Candidate>, Vec<Candidate>) =
        all.iter().partition(|file| !has_work || file.standing >= Standing::Doubtful);
    let (current, replaced) = latest(files, &serious);
    let Some(best) = current.iter().map(|file| file.standing).max() else { return Pick::Missing };
    let (leading, lesser): (Vec<Candidate>, Vec<Candidate>) =
        current.iter().partition(|file| file.standing == best);

    let mut complete = replaced.clone();
    complete.retain(|file| file.standing == Standing::Complete);
    let displaced = latest(files, &complete).0.last().map(|file| &files[file.index]);
    let pick = decide(files, &leading, displaced);

    let (chosen, others) = match &pick {
        Pick::File(file) => (Fate::Counts(exercise.name, file.notes.clone()), Fate::Copy),
        _ => (Fate::NeedsReview, Fate::NeedsReview),
    };
    let fates = [
        (&replaced[..], Fate::Replaced),
        (&passed_over, Fate::Outranked),
        (&lesser, Fate::Outranked),
        (&leading[1..], others),
        (&leading[..1], chosen),
    ];
    for (candidates, fate) in fates {
        for candidate in candidates {
            // A file that needs review under one exercise stays so, whatever the others say.
            if files[candidate.index].fate != Fate::NeedsReview {
                files[candidate.index].fate = fate.clone();
            }
        }
    }
    pick
}

fn standing(file: &Handed, wanted: &Exercise) -> Option<Standing> {
    match &file.reading {
        Reading::Solution { exercise, .. } if *exercise != wanted => None,
        Reading::Solution { progress, .. } => Some(match progress {
            Progress::Untouched => Standing::Untouched,
            Progress::WithoutFunction => Standing::WithoutFunction,
            Progress::Complete => Standing::Complete,
        }),
        Reading::Doubt { exercises, .. } if exercises.contains(&wanted) => Some(Standing::Doubtful),
        Reading::Faint { exercises, .. } if exercises.contains(&wanted) => Some(Standing::Faint),
        _ => None,
    }
}

/// Those that no other replaces, and the rest.
fn latest(files: &[Handed], among: &[Candidate]) -> (Vec<Candidate>, Vec<Candidate>) {
    among.iter().partition(|file| {
        !among.iter().any(|other| files[file.index].is_replaced_by(&files[other.index]))
    })
}

/// `displaced` is the last complete solution that came before the leading files.
fn decide(files: &[Handed], leading: &[Candidate], displaced: Option<&Handed>) -> Pick {
    let (first, standing) = (&files[leading[0].index], leading[0].standing);
    let text = |file: &Handed| file.source().map(|source| source.text.replace("\r\n", "\n"));
    let displaced = displaced.filter(|earlier| text(earlier) != text(first));
    let Reading::Solution { exercise, source, evidence, .. } = &first.reading else {
        let reasons = listed(files, leading, |file| match &file.reading {
            Reading::Doubt { reason, .. } | Reading::Faint { reason, .. } => reason.clone(),
            _ => file.own_name(),
        });
        let earlier = displaced.map(|file| format!("; an earlier attempt has {}", file.own_name()));
        return Pick::Review(reasons + &earlier.unwrap_or_default());
    };
    let differs = |other: &Candidate| text(&files[other.index]) != text(first);
    if standing != Standing::Untouched && leading.iter().any(differs) {
        let names = listed(files, leading, |file| file.own_name());
        return Pick::Review(format!("different files are named for it: {names}"));
    }

    let claim = &first.file.claim;
    let mut notes = claim.guesses.clone();
    match evidence {
        Evidence::StandardName => {}
        Evidence::OtherName => notes.push(format!("guess: {}, by its name", exercise.name)),
        Evidence::Function => notes.push(format!("guess: {}, by its function", exercise.name)),
    }
    if let Some(earlier) = displaced {
        let is_named = |file: &Handed| {
            !matches!(file.reading, Reading::Solution { evidence: Evidence::Function, .. })
        };
        let names = [first, earlier].map(Handed::own_name);
        let may_be_stray = !claim.is_given && !is_named(first) && is_named(earlier);
        if standing == Standing::WithoutFunction || may_be_stray {
            let [later, earlier] = names;
            return Pick::Review(format!(
                "{later} may not be meant to replace {earlier}, from an earlier attempt"
            ));
        } else if *evidence != Evidence::StandardName {
            notes.push(format!("guess: it replaces {}, from an earlier attempt", names[1]));
        }
    }
    if files.iter().any(|file| file.when > first.when) {
        notes.push(
            "guess: from an earlier attempt, as the last has no work on this exercise".to_owned(),
        );
    }
    // A mailed fix has no time of its own, but is at least as late as the attempt that it follows.
    let followed = files.iter().filter(|file| !file.file.claim.is_given && file.when < first.when);
    let followed = followed.max_by_key(|file| file.when).filter(|_| claim.is_given);
    Pick::File(Submission {
        source: source.clone(),
        entry: first.file.entry.clone(),
        attempt: claim.upload.map_or_else(|| claim.attempt.clone(), |upload| upload.to_string()),
        sha256: first.file.content.sha256().to_owned(),
        notes,
        timing: followed.unwrap_or(first).file.claim.timing,
    })
}

fn listed(files: &[Handed], chosen: &[Candidate], show: fn(&Handed) -> String) -> String {
    let mut shown: Vec<String> =
        chosen.iter().take(MOST_LISTED).map(|file| show(&files[file.index])).collect();
    if chosen.len() > MOST_LISTED {
        shown.push(format!("and {} more", chosen.len() - MOST_LISTED));
    }
    shown.join("; ")
}
