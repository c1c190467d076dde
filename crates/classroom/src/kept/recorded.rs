//! Works out what a marks folder would have kept from its results alone, which is all that
//! version 0.1.0 left there.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use serde::Deserialize;

use super::{Assignment, History, read_if_there};
use crate::intake::inbox::{Batch, Download, File, Inbox, Recorded};
use crate::listing::{Content, Entry};
use crate::lms::{self, Claim, Layout, Lms, Roster};
use crate::marks::Outcome;
use crate::naming::folded;
use crate::output::{self, ENTRIES, GRADES, RECORD, REPORT, UPLOADS};
use crate::overrides::{self, Override};
use crate::sheet::{Sheet, as_text};

#[derive(Deserialize)]
pub struct Record {
    #[serde(skip)]
    folder: PathBuf,
    seed: u64,
    marks: Vec<RecordedMark>,
}

#[derive(Deserialize)]
struct RecordedMark {
    student: String,
    exercise: String,
    status: String,
    score: Option<f64>,
    entry: Option<String>,
    sha256: Option<String>,
    #[serde(rename = "override")]
    reason: Option<String>,
    adjust: Option<f64>,
}

impl Record {
    pub fn read(folder: &Path) -> Result<Option<Record>> {
        let path = folder.join(RECORD);
        let Some(bytes) = read_if_there(&path)?.filter(|_| output::is_ours(folder)) else {
            return Ok(None);
        };
        let record = serde_json::from_slice(&bytes)
            .with_context(|| format!("{} is damaged; give --out a new folder", path.display()))?;
        Ok(Some(Record { folder: folder.to_owned(), ..record }))
    }

    pub fn assignment(&self) -> Assignment {
        let mut exercises = Vec::new();
        for mark in &self.marks {
            if !exercises.contains(&mark.exercise) {
                exercises.push(mark.exercise.clone());
            }
        }
        let column = self.upload().and_then(|layout| Some(layout.columns.first()?.id.clone()));
        Assignment { exercises, seed: self.seed, column, ..Assignment::default() }
    }

    /// The sources are those that were exported for a similarity checker.
    pub fn inbox(&self) -> Result<Inbox> {
        let mut inbox = Inbox::default();
        let ledger = self.sheet(ENTRIES)?;
        let claims = self.claims(&ledger, &mut inbox.downloads);
        let mut first_entries = BTreeMap::new();
        for (_, row) in ledger.rows.iter().rev() {
            first_entries.insert(ledger.cell(row, "student"), ledger.cell(row, "entry"));
        }
        let grades = self.sheet(GRADES)?;
        let rows = rows_by_mark(&grades);

        for mark in &self.marks {
            let key = as_text(&mark.student);
            let cell = |heading| {
                rows.get(&(key.as_str(), mark.exercise.as_str()))
                    .map_or("", |row| grades.cell(row, heading))
            };
            let batches = inbox.batches.entry(folded(&mark.student)).or_insert_with(|| {
                let name = cell("name").trim_start_matches('\'').to_owned();
                vec![Batch { name, ..Batch::new(&mark.student, "", Lms::Plain) }]
            });
            let source = self.folder.join(output::source_path(&mark.exercise, &mark.student));
            let (entry, content, review) = match (&mark.entry, read_if_there(&source)?) {
                (Some(entry), Some(bytes)) => {
                    let (text, sha256) =
                        (text::Encoding::decode(&bytes).0, mark.sha256.clone().unwrap_or_default());
                    (entry.as_str(), Content::Text { text, sha256 }, None)
                }
                (Some(entry), None) => {
                    let reason = "its copy in similarity/ is gone; give the whole download again";
                    (entry.as_str(), Content::Foreign, Some(reason.to_owned()))
                }
                _ if mark.status == Outcome::NeedsReview.name() => {
                    let entry = first_entries.get(key.as_str()).copied().unwrap_or(RECORD);
                    (entry, Content::Foreign, Some(cell("note").to_owned()))
                }
                _ => continue,
            };
            let (lms, claim) = claims.get(entry).cloned().unwrap_or((Lms::Plain, Claim::default()));
            let recorded = Some(Recorded { exercise: mark.exercise.clone(), review });
            batches[0].lms = lms;
            batches[0].files.push(File { entry: entry.to_owned(), claim, content, recorded });
        }
        Ok(inbox)
    }

    /// Whether a file was edited cannot be told, so each has a hash that nothing matches.
    pub fn history(&self) -> Result<History> {
        let mut history = History::default();
        let mut written = [GRADES, ENTRIES, RECORD, REPORT].map(String::from).to_vec();
        let grades = self.sheet(GRADES)?;
        let rows = rows_by_mark(&grades);
        for mark in &self.marks {
            written.push(output::feedback_path(&mark.student));
            written.push(output::base_path(&mark.exercise));
            if mark.entry.is_some() {
                written.push(output::source_path(&mark.exercise, &mark.student));
            }
            let key = as_text(&mark.student);
            let row = rows.get(&(key.as_str(), mark.exercise.as_str()));
            let max = row.and_then(|row| grades.cell(row, "max").parse().ok());
            if let Some((reason, max)) = mark.reason.clone().zip(max)
                && mark.adjust.is_none()
            {
                let by_hand = Override { mark: mark.score, adjust: None, reason };
                history
                    .overrides
                    .insert(overrides::place(&mark.student, &mark.exercise), (by_hand, max));
            }
        }
        history.written.extend(written.into_iter().map(|name| (name, String::new())));
        if let Some(Layout { columns, rows, .. }) = self.upload()
            && let [column] = &columns[..]
        {
            for row in rows {
                history.sent.add_mark(column, &row.key, &row.cells[column.index]);
            }
        }
        Ok(history)
    }

    /// What each entry's path says, by that path. Each download is added to `downloads`.
    fn claims(
        &self,
        ledger: &Sheet,
        downloads: &mut Vec<Download>,
    ) -> BTreeMap<String, (Lms, Claim)> {
        let roster: Roster = self.marks.iter().map(|mark| folded(&mark.student)).collect();
        let mut listings: BTreeMap<&str, Vec<Entry>> = BTreeMap::new();
        for (_, row) in
            ledger.rows.iter().filter(|(_, row)| !ledger.cell(row, "student").is_empty())
        {
            if let Some((name, inside)) = ledger.cell(row, "entry").split_once('/') {
                let parts = inside.split('/').map(String::from).collect();
                listings.entry(name).or_default().push(Entry { parts, content: Content::Foreign });
            }
        }
        let mut all = BTreeMap::new();
        for (name, entries) in listings {
            let lms::Identified { lms, title, claims } = lms::identify(&entries, "", &roster);
            downloads.push(Download { name: name.to_owned(), lms, title, sha256: String::new() });
            for (entry, claim) in entries.iter().zip(claims) {
                let path = format!("{name}/{}", entry.parts.join("/"));
                // With no receipt and no roster to go by, the guesses would not be those made then.
                all.extend(
                    claim.map(|claim| (path, (lms, Claim { guesses: Vec::new(), ..claim }))),
                );
            }
        }
        all
    }

    /// An upload that cannot be read is as none: no mark in the gradebook is then taken for ours.
    fn upload(&self) -> Option<Layout> {
        let sheet = UPLOADS.iter().find_map(|name| Sheet::read(&self.folder.join(name)).ok())?;
        Some(lms::layout(&sheet).ok()?.1)
    }

    /// A file that was deleted has no rows.
    fn sheet(&self, name: &str) -> Result<Sheet> {
        let path = self.folder.join(name);
        Sheet::parse(&read_if_there(&path)?.unwrap_or_default())
            .with_context(|| format!("cannot use {}", path.display()))
    }
}

/// The rows of `grades.csv`, by student and exercise.
fn rows_by_mark(grades: &Sheet) -> BTreeMap<(&str, &str), &[String]> {
    let rows = grades.rows.iter().map(|(_, row)| &row[..]);
    rows.map(|row| ((grades.cell(row, "student"), grades.cell(row, "exercise")), row)).collect()
}
