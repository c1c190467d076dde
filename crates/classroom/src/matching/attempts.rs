//! One student's attempts at one exercise: which of their files are new, and in what order.

use std::collections::BTreeMap;

use problem::Exercise;

use super::candidate::{Candidate, Decision, When};
use super::reading::Confidence;

/// Files that came in together. Each number is a place among the student's files.
pub struct Attempt<'a> {
    pub when: When<'a>,
    pub confidence: Confidence,
    /// Those with that confidence. There is at least one.
    pub best: Vec<usize>,
    others: Vec<usize>,
}

/// The earliest first. A file that is in none of them gets its decision here.
pub fn attempts<'a>(files: &mut [Candidate<'a>], exercise: &Exercise) -> Vec<Attempt<'a>> {
    let confidences =
        Vec::from_iter(files.iter().map(|file| file.reading.confidence_for(exercise)));
    // A template or a document never displaces real work, however much later it came.
    let is_work = |confidence: Option<Confidence>| confidence >= Some(Confidence::Doubtful);
    let has_work = confidences.iter().copied().any(is_work);
    let mut as_received: BTreeMap<(u32, When), Vec<usize>> = BTreeMap::new();
    for (index, file) in files.iter_mut().enumerate() {
        if confidences[index].is_none() {
            continue;
        }
        file.decide(Decision::Outranked);
        if is_work(confidences[index]) || !has_work {
            as_received.entry((file.when.number, file.when)).or_default().push(index);
        }
    }

    let mut seen = Vec::new();
    for ((_, when), together) in as_received {
        let is_current =
            |&one: &usize| !together.iter().any(|&other| files[one].is_replaced_by(&files[other]));
        let (current, replaced): (Vec<usize>, Vec<usize>) =
            together.iter().copied().partition(is_current);
        for index in replaced {
            files[index].decide(Decision::Replaced);
        }
        let confidence = current.iter().filter_map(|&index| confidences[index]).max();
        let (best, others) = current.iter().partition(|&&index| confidences[index] == confidence);
        let confidence = confidence.expect("the last upload is replaced by none");
        seen.push(Attempt { when, confidence, best, others });
    }
    without_repeats(files, seen)
}

/// `seen` is in the order of `received/`.
fn without_repeats<'a>(files: &mut [Candidate<'a>], seen: Vec<Attempt<'a>>) -> Vec<Attempt<'a>> {
    let (mut latest, mut has_fix) = (When::default(), false);
    let mut places = Vec::new();
    for (at, attempt) in seen.iter().enumerate() {
        let batch = files[attempt.best[0]].batch;
        let is_comparable = |earlier: &&Attempt| {
            let other = files[earlier.best[0]].batch;
            other.lms == batch.lms && !other.is_mailed()
        };
        let is_same = |earlier: &Attempt| attempt.has_same_files(earlier, files);
        let earlier = || seen[..at].iter().rev().filter(is_comparable);
        let is_as_last_time = earlier().next().is_some_and(is_same);
        let has_timestamp = !files[attempt.best[0]].file.claim.attempt.is_empty();
        let is_repeat = if batch.is_chosen || batch.is_mailed() {
            false
        } else if has_timestamp {
            let same_attempt = earlier().find(|old| old.when.attempt == attempt.when.attempt);
            same_attempt.is_some_and(is_same) || has_fix && is_as_last_time
        } else {
            is_as_last_time
        };

        // In Canvas, a file that is handed in once more may still have its old id.
        let is_back = !has_timestamp && (batch.is_chosen || earlier().any(is_same));
        let mut when = attempt.when;
        if is_back {
            when.last_upload = when.last_upload.max(latest.last_upload);
        }
        if !is_repeat && when > latest {
            (latest, has_fix) = (when, batch.is_mailed());
        }
        places.push(if is_repeat { None } else { Some(when) });
    }

    let mut new = Vec::new();
    for (attempt, place) in seen.into_iter().zip(places) {
        match place {
            Some(when) => new.push(Attempt { when, ..attempt }),
            None => attempt.decide(files, Decision::Repeat),
        }
    }
    new.sort_by_key(|attempt| attempt.when);
    new
}

impl Attempt<'_> {
    pub fn decide(&self, files: &mut [Candidate], decision: Decision) {
        for &index in self.best.iter().chain(&self.others) {
            files[index].decide(decision.clone());
        }
    }

    fn has_same_files(&self, other: &Attempt, files: &[Candidate]) -> bool {
        let is_within = |some: &[usize], others: &[usize]| {
            some.iter().all(|&one| {
                others.iter().any(|&second| files[one].file.has_same_content(files[second].file))
            })
        };
        is_within(&self.best, &other.best) && is_within(&other.best, &self.best)
    }
}
