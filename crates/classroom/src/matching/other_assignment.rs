//! Tells a download of another assignment, which must not be mixed into a marks folder.

use std::collections::BTreeSet;

use super::by_student::{Batch, Delivery, FilesByStudent};
use crate::lms::{Lms, moodle};
use crate::naming::normalised;

/// Fewer students than this could well have all handed in again.
const LEAST_CLASS: usize = 3;

/// What shows a download to be of another assignment than the earlier files.
pub fn evidence(by_student: &FilesByStudent, delivery: &Delivery) -> Option<String> {
    let has_only_new_files = match delivery.download.lms {
        Lms::Blackboard => return other_title(by_student, delivery),
        Lms::Moodle => return other_numbers(by_student, delivery),
        Lms::Canvas => has_only_new_ids(by_student, delivery),
        Lms::Plain => has_only_new_work(by_student, delivery),
    };
    if has_only_new_files && is_most_of_class(by_student, &delivery.batches) {
        Some(format!("{} has most of the class, but none of their files", delivery.download.name))
    } else {
        None
    }
}

fn is_most_of_class(by_student: &FilesByStudent, batches: &[Batch]) -> bool {
    let is_known = |batch: &&Batch| by_student.batches.contains_key(&normalised(&batch.key));
    let known = batches.iter().filter(is_known).count();
    known >= LEAST_CLASS && 2 * known > by_student.batches.len()
}

/// Blackboard puts the assignment's title in each file's name.
fn other_title(
    by_student: &FilesByStudent,
    Delivery { download, .. }: &Delivery,
) -> Option<String> {
    let title = download.title.as_ref()?;
    let earlier = Vec::from_iter(by_student.downloads.iter().flat_map(|earlier| &earlier.title));
    // A title that was guessed may have taken in the start of a username.
    let is_same = |earlier: &&String| {
        let [one, other] = [earlier, title].map(|title| format!("{title}_"));
        one.starts_with(&other) || other.starts_with(&one)
    };
    let first = earlier.first()?;
    if earlier.iter().any(is_same) {
        None
    } else {
        Some(format!("{} is of `{title}`, not `{first}`", download.name))
    }
}

/// Moodle numbers the students anew in each assignment.
fn other_numbers(
    by_student: &FilesByStudent,
    Delivery { download, batches, .. }: &Delivery,
) -> Option<String> {
    let earlier = || by_student.batches.values().flatten();
    let names = BTreeSet::from_iter(earlier().map(|batch| &batch.name));
    let numbered = BTreeSet::from_iter(earlier().map(|batch| (&batch.name, &batch.key)));
    // Under blind marking, all have the same name.
    let is_renumbered = |batch: &&Batch| {
        batch.name != moodle::PARTICIPANT
            && names.contains(&batch.name)
            && !numbered.contains(&(&batch.name, &batch.key))
    };
    // One alone may be another student of the same name.
    let renumbered = batches.iter().filter(is_renumbered).count();
    if renumbered > 1 && 2 * renumbered > batches.len() {
        Some(format!("the same students have other numbers in {}", download.name))
    } else {
        None
    }
}

/// In Canvas, a file keeps its id from one download to the next.
fn has_only_new_ids(by_student: &FilesByStudent, delivery: &Delivery) -> bool {
    let ids = |batch: &Batch| Vec::from_iter(batch.files.iter().flat_map(|file| file.claim.upload));
    let earlier = BTreeSet::from_iter(by_student.batches.values().flatten().flat_map(ids));
    !earlier.is_empty() && delivery.batches.iter().flat_map(ids).all(|id| !earlier.contains(&id))
}

/// Plain files name no assignment, but another folder with all new work is hardly the same one.
fn has_only_new_work(
    by_student: &FilesByStudent,
    Delivery { download, batches, .. }: &Delivery,
) -> bool {
    let earlier = by_student.batches.values().flatten().flat_map(|batch| &batch.files);
    let earlier = BTreeSet::from_iter(earlier.map(|file| file.content.sha256()));
    let mut hashes =
        batches.iter().flat_map(|batch| &batch.files).map(|file| file.content.sha256());
    hashes.all(|hash| hash.is_empty() || !earlier.contains(hash))
        && by_student.downloads.iter().all(|earlier| earlier.name != download.name)
}
