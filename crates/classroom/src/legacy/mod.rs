//! Reads the marks folders of earlier releases, and changes nothing in them. The third differs only
//! in its settings. The second hid what it saved in `.results/`. The first saved only its results.

mod first_release;
mod migrated;
mod stored;

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::{Context, Result};
use serde::Deserialize;
use serde::de::DeserializeOwned;

use crate::overrides::{self, Override};
use crate::paths::read_if_there;
use crate::store::{Assignment, History, Origin, Received, ReceivedInfo, Record, SeenOverride};
use crate::timing::LateRule;
use crate::upload::{Log, What};
use first_release::Results;
pub use migrated::Migrated;
use stored::{StoredBatch, StoredDownload, StoredEntry};

const INBOX: &str = ".results/inbox.json";
const HISTORY: &str = ".results/history.json";

#[derive(Default, Deserialize)]
struct HiddenFiles {
    downloads: Vec<StoredDownload>,
    /// By normalised key, the earliest first.
    batches: BTreeMap<String, Vec<StoredBatch>>,
    unclaimed: Vec<StoredEntry>,
}

#[derive(Deserialize)]
struct HiddenHistory {
    written: BTreeMap<String, String>,
    sent: Sent,
    overrides: BTreeMap<String, (Override, u32)>,
}

#[derive(Deserialize)]
struct Sent {
    /// By the column's id and the student's key, the earliest first.
    marks: BTreeMap<String, Vec<String>>,
    comments: Vec<String>,
}

/// Of a folder that has no `assignment.toml`.
pub fn assignment(folder: &Path) -> Result<Assignment> {
    Ok(Results::read(folder)?.assignment())
}

/// Gives the settings of a folder that has been marked the meaning that they had then.
pub fn settings(folder: &Path, assignment: &mut Assignment) -> Result<()> {
    if assignment.seed.is_none() {
        // With no seed given, those releases took 0.
        assignment.seed = Some(Record::read(folder)?.unwrap_or_default().seed);
    }
    // They accepted late work.
    if assignment.due.is_some() && assignment.late.is_none() {
        assignment.late = Some(LateRule { percent_per_day: 0.0 });
    }
    Ok(())
}

/// One for each run that brought files, named after its first download. If the gradebook is gone,
/// the last results say who is in the class.
pub fn received(folder: &Path, is_roster_lost: bool) -> Result<Vec<Received>> {
    let by_student: HiddenFiles = match read_json(folder, INBOX)? {
        Some(by_student) => by_student,
        None => Results::read(folder)?.by_student()?,
    };
    let mut runs: BTreeMap<u32, Migrated> = BTreeMap::new();
    for batch in by_student.batches.into_values().flatten() {
        runs.entry(batch.number).or_default().batches.push(batch);
    }
    let mut runs = Vec::from_iter(runs.into_values());
    let Some(first) = runs.first_mut() else { return Ok(Vec::new()) };
    first.unclaimed = by_student.unclaimed;
    for download in by_student.downloads {
        // A later download took over the unchanged files of earlier runs, so its own run is the
        // last.
        let has_it = |run: &Migrated| run.batches.iter().any(|one| one.download == download.name);
        let at = runs.iter().rposition(has_it).unwrap_or(0);
        runs[at].downloads.push(download);
    }

    if is_roster_lost && let Some(last) = runs.last_mut() {
        last.batches.extend(Results::read(folder)?.roster()?);
    }

    let mut all = Vec::new();
    for (number, run) in (1..).zip(runs) {
        let name = run.downloads.first().map_or(&run.batches[0].download, |first| &first.name);
        let name = if name.is_empty() { "sources" } else { name }.to_owned();
        all.push(Received::new(number, &name, Origin::Migrated(run), ReceivedInfo::default()));
    }
    Ok(all)
}

pub fn history(folder: &Path) -> Result<History> {
    let mut history = match read_json::<HiddenHistory>(folder, HISTORY)? {
        Some(HiddenHistory { written, overrides, .. }) => {
            let seen = |(place, (line, max))| (place, SeenOverride { line, max, work: None });
            let overrides = overrides.into_iter().map(seen).collect();
            History { written, overrides, ..History::default() }
        }
        None => Results::read(folder)?.history()?,
    };
    for mark in Record::read(folder)?.unwrap_or_default().marks {
        let place = overrides::place(&mark.student, &mark.exercise);
        if let Some(seen) = history.overrides.get_mut(&place) {
            seen.work = mark.sha256;
        }
    }
    Ok(history)
}

pub fn log(folder: &Path) -> Result<Log> {
    let Some(HiddenHistory { sent, .. }) = read_json(folder, HISTORY)? else {
        return Ok(Results::read(folder)?.log());
    };
    let mut log = Log::default();
    for (place, marks) in sent.marks {
        let (column, key) = place.split_once(' ').unwrap_or((&place, ""));
        for mark in marks {
            log.add_migrated(key, column, What::Mark, mark);
        }
    }
    for hash in sent.comments {
        log.add_migrated("", "", What::Comment, hash);
    }
    Ok(log)
}

fn read_json<T: DeserializeOwned>(folder: &Path, name: &str) -> Result<Option<T>> {
    let path = folder.join(name);
    let Some(bytes) = read_if_there(&path)? else { return Ok(None) };
    serde_json::from_slice(&bytes)
        .with_context(|| format!("{} is damaged; delete it, and run this again", path.display()))
}
