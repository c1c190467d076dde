//! What students wrote with their attempts, which Blackboard puts in its receipts.

use std::collections::{BTreeMap, BTreeSet};

use super::candidate::{Candidate, Decision};
use crate::lms::blackboard;

/// The lines that are Blackboard's own in receipts that are not in English. They are told by being
/// in the receipts of several students. `class` has each student's files.
pub fn standard_lines<'a>(class: impl Iterator<Item = &'a [Candidate<'a>]>) -> BTreeSet<String> {
    let mut counts: BTreeMap<&str, usize> = BTreeMap::new();
    for files in class {
        let translated = receipts(files).filter(|receipt| !blackboard::is_english(receipt));
        for line in BTreeSet::from_iter(translated.flat_map(blackboard::comment)) {
            *counts.entry(line).or_default() += 1;
        }
    }
    counts.into_iter().filter(|(_, count)| *count > 1).map(|(line, _)| line.to_owned()).collect()
}

/// One student's, each once.
pub fn comments(files: &[Candidate], standard_lines: &BTreeSet<String>) -> Vec<String> {
    let mut comments = Vec::new();
    for receipt in receipts(files) {
        let mut lines = blackboard::comment(receipt);
        lines.retain(|&line| !standard_lines.contains(line));
        let comment = lines.join("\n");
        if !comment.is_empty() && !comments.contains(&comment) {
            comments.push(comment);
        }
    }
    comments
}

fn receipts<'a>(files: &'a [Candidate]) -> impl Iterator<Item = &'a str> {
    files.iter().filter(|file| file.decision == Decision::Receipt).map(Candidate::text)
}
