//! What an instructor should see, although it changes no mark.

use std::collections::BTreeMap;

use crate::marking::ClassMarks;
use crate::marking::mark::Mark;
use crate::matching::Pick;
use crate::overrides::{self, Override};
use crate::store::{History, SeenOverride};

pub struct Notices {
    pub warnings: Vec<String>,
    /// What is wrong with an override, by its [`overrides::place`].
    pub outdated: BTreeMap<String, String>,
    /// Each exercise with the keys of some students whose files are byte for byte the same.
    pub identical: Vec<(&'static str, Vec<String>)>,
}

impl Notices {
    /// Notes each new override in `history`.
    pub fn of(marks: &ClassMarks, history: &mut History) -> Notices {
        let outdated = outdated_overrides(marks, history);
        let warnings = outdated.values().cloned().collect();
        Notices { warnings, outdated, identical: identical_files(marks) }
    }
}

/// Those that were written for another file, or when their exercise had other points.
fn outdated_overrides(marks: &ClassMarks, history: &mut History) -> BTreeMap<String, String> {
    let mut before = std::mem::take(&mut history.overrides);
    let mut outdated = BTreeMap::new();
    for mark in &marks.all {
        let Some(by_hand) = mark.by_hand.clone().filter(Override::changes_mark) else { continue };
        // A share is right under any points.
        let is_in_points = by_hand.mark.is_some() || by_hand.percent.is_none();
        let adjust = if by_hand.percent.is_some() { None } else { by_hand.adjust };
        let line = Override { adjust, ..by_hand };
        let place = overrides::place(&mark.student.key, mark.exercise.name);
        let mut seen = match before.remove(&place) {
            Some(seen) if seen.line == line => seen,
            _ => SeenOverride { line, max: mark.max, work: None },
        };

        let (work, mut causes) = (newest_work(mark), Vec::new());
        if is_in_points && seen.max != mark.max {
            causes.push(format!("out of {}, but the rubric's total is now {}", seen.max, mark.max));
        }
        if *seen.work.get_or_insert_with(|| work.clone()) != work {
            causes.push("before the student sent a new file".to_owned());
        }
        if !causes.is_empty() {
            let warning = format!(
                "the override for {place} was set {}. Correct it, or edit its reason to confirm it.",
                causes.join(", and ")
            );
            outdated.insert(place.clone(), warning);
        }
        history.overrides.insert(place, seen);
    }
    outdated
}

/// A hash that changes when the student sends another file.
fn newest_work(mark: &Mark) -> String {
    match mark.newest() {
        Pick::File(file) => file.sha256.clone(),
        Pick::Review(reason) => {
            let texts = mark.details.to_read.iter().map(|file| file.text.as_bytes());
            runner::digest(&Vec::from_iter(texts.chain([reason.as_bytes()])))
        }
        Pick::Missing => String::new(),
    }
}

/// Templates are left out, and the largest group is first.
fn identical_files(marks: &ClassMarks) -> Vec<(&'static str, Vec<String>)> {
    let mut by_file: BTreeMap<(&str, &str), Vec<&Mark>> = BTreeMap::new();
    for mark in &marks.all {
        if let Some(file) = mark.submission() {
            by_file.entry((mark.exercise.name, &file.sha256)).or_default().push(mark);
        }
    }
    let mut groups = Vec::new();
    for same in by_file.values().filter(|same| same.len() > 1) {
        let (exercise, file) = (same[0].exercise, same[0].submission().expect("it has a hash"));
        if marks.grader.templates().is_started(exercise, &file.source) {
            let keys = Vec::from_iter(same.iter().map(|mark| mark.student.key.clone()));
            groups.push((exercise.name, keys));
        }
    }
    groups.sort_by_key(|(_, keys)| std::cmp::Reverse(keys.len()));
    groups
}
