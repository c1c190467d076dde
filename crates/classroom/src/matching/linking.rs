//! Checks that a download belongs with the gradebook and the marks folder, and links its files to
//! the students who are known there.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::{Result, bail, ensure};

use super::by_student::{Batch, FilesByStudent};
use crate::Gradebook;
use crate::lms::{Lms, canvas, moodle};
use crate::naming::normalised;

/// Canvas and Moodle both number their students, so mixing them would swap marks.
pub fn check_systems(by_student: &FilesByStudent, gradebook: Option<&Gradebook>) -> Result<()> {
    let mut systems = by_student
        .downloads
        .iter()
        .map(|download| (download.name.as_str(), download.lms))
        .chain(gradebook.map(|gradebook| ("the gradebook", gradebook.lms)))
        .filter(|&(_, lms)| lms != Lms::Plain);
    let Some((first, lms)) = systems.next() else { return Ok(()) };
    match systems.find(|&(_, other)| other != lms) {
        Some((name, other)) => {
            bail!(
                "{first} is from {lms:?}, but {name} is from {other:?}; take both from one system"
            )
        }
        None => Ok(()),
    }
}

/// Who each batch is from.
pub struct Links<'a> {
    /// By normalised key: the key, and the batches in order.
    pub senders: BTreeMap<String, (String, Vec<&'a Batch>)>,
    /// Whether a student with no file may well have handed one in.
    pub is_doubtful: bool,
    pub warnings: Vec<String>,
}

pub fn link<'a>(
    by_student: &'a FilesByStudent,
    gradebook: Option<&Gradebook>,
) -> Result<Links<'a>> {
    let rows = gradebook.iter().flat_map(|gradebook| &gradebook.layout.rows);
    let rows: BTreeMap<String, _> = rows.map(|row| (normalised(&row.key), row)).collect();
    let groups: BTreeSet<&String> = rows.values().map(|row| &row.group).collect();
    let mut links = Links { senders: BTreeMap::new(), is_doubtful: false, warnings: Vec::new() };
    let (mut linked, mut misnamed, mut canvas_names) = (0, 0, Vec::new());
    for (key, batches) in &by_student.batches {
        let row = rows.get(key);
        let is_lms_key = row.is_some() || batches.iter().any(|batch| batch.lms != Lms::Plain);
        for batch in batches {
            let is_moodle = batch.lms == Lms::Moodle && !batch.name.is_empty();
            ensure!(!(is_moodle && groups.contains(&batch.name)), moodle::GROUPS);
            let key = match row {
                _ if batch.is_loose() && is_lms_key => format!("{} (loose file)", batch.key),
                Some(row) if is_moodle && !moodle::is_named_after(&batch.name, row) => {
                    misnamed += 1;
                    format!("{} ({})", batch.key, batch.name)
                }
                Some(row) => {
                    linked += 1;
                    row.key.clone()
                }
                None => batch.key.clone(),
            };
            links.senders.entry(normalised(&key)).or_insert((key, Vec::new())).1.push(batch);
        }
        if let Some((row, batch)) = row.zip(batches.iter().find(|batch| batch.lms == Lms::Canvas)) {
            canvas_names.push((batch.name.as_str(), row.name.as_str()));
        }
    }
    ensure!(misnamed <= linked, moodle::GROUPS);
    if canvas::looks_like_groups(&canvas_names) {
        links.is_doubtful = true;
        links.warnings.push(canvas::GROUPS.to_owned());
    }
    if misnamed > 0 {
        links.is_doubtful = true;
        links.warnings.push(moodle::MISNAMED.to_owned());
    }
    if let Some(gradebook) = gradebook
        && linked == 0
    {
        ensure!(
            by_student.downloads.iter().all(|download| download.lms == Lms::Plain),
            "none of the download's students is in the gradebook. {} To mark it with no upload, leave out --gradebook",
            gradebook.lms.advice().unlinked
        );
        links.is_doubtful = true;
    }
    Ok(links)
}
