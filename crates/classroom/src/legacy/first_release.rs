//! Works out what a marks folder would have saved from its results alone, which is all that the
//! first release left there.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use super::HiddenFiles;
use super::stored::{StoredBatch, StoredDownload, StoredFile, StoredResult};
use crate::listing::{Content, Entry};
use crate::lms::{self, Claim, Layout, Lms, Roster};
use crate::naming::normalised;
use crate::overrides::{self, Override};
use crate::paths::{self, ENTRIES, GRADES, RECORD, REPORT, UPLOADS, read_if_there};
use crate::sheet::{Sheet, as_text, figure};
use crate::store::{Assignment, History, Record, RecordedMark, SeenOverride};
use crate::upload::{Log, What};

pub struct Results {
    folder: PathBuf,
    seed: u64,
    marks: Vec<RecordedMark>,
}

impl Results {
    /// There are none in a new folder.
    pub fn read(folder: &Path) -> Result<Results> {
        let Record { seed, marks } = Record::read(folder)?.unwrap_or_default();
        Ok(Results { folder: folder.to_owned(), seed, marks })
    }

    pub fn assignment(&self) -> Assignment {
        let mut assignment = Assignment::default();
        for mark in &self.marks {
            if !assignment.exercises.contains(&mark.exercise) {
                assignment.exercises.push(mark.exercise.clone());
            }
        }
        assignment.seed = if self.marks.is_empty() { None } else { Some(self.seed) };
        assignment.column =
            self.upload().and_then(|(_, layout)| Some(layout.columns.first()?.id.clone()));
        assignment
    }

    /// The sources are those that were exported for a similarity checker.
    pub(super) fn by_student(&self) -> Result<HiddenFiles> {
        let mut by_student = HiddenFiles::default();
        let ledger = self.sheet(ENTRIES)?;
        let claims = self.claims(&ledger, &mut by_student.downloads);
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
            let batches =
                by_student.batches.entry(normalised(&mark.student)).or_insert_with(|| {
                    vec![StoredBatch::of_student(
                        &mark.student,
                        cell("name").trim_start_matches('\''),
                    )]
                });
            let source = self.folder.join(paths::source_path(&mark.exercise, &mark.student));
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
                _ if mark.status == "needs-review" => {
                    let entry = first_entries.get(key.as_str()).copied().unwrap_or(RECORD);
                    (entry, Content::Foreign, Some(cell("note").to_owned()))
                }
                _ => continue,
            };
            let (lms, claim) = claims.get(entry).cloned().unwrap_or((Lms::Plain, Claim::default()));
            let recorded = Some(StoredResult { exercise: mark.exercise.clone(), review });
            batches[0].lms = lms;
            batches[0].files.push(StoredFile { entry: entry.to_owned(), claim, content, recorded });
        }
        Ok(by_student)
    }

    /// A batch with a name and no files for each student.
    pub fn roster(&self) -> Result<Vec<StoredBatch>> {
        let grades = self.sheet(GRADES)?;
        let rows = rows_by_mark(&grades);
        let mut roster: BTreeMap<&str, StoredBatch> = BTreeMap::new();
        // A key such as `quill (loose file)` was made up, to keep a file from the gradebook's row.
        for mark in self.marks.iter().filter(|mark| !mark.student.ends_with(')')) {
            let key = as_text(&mark.student);
            let row = rows.get(&(key.as_str(), mark.exercise.as_str()));
            let name = row.map_or("", |row| grades.cell(row, "name")).trim_start_matches('\'');
            roster.insert(&mark.student, StoredBatch::of_student(&mark.student, name));
        }
        Ok(roster.into_values().collect())
    }

    /// Whether a file was edited cannot be told, so each has a hash that nothing matches.
    pub fn history(&self) -> Result<History> {
        let mut history = History::default();
        if self.marks.is_empty() {
            return Ok(history);
        }
        let mut written = [GRADES, ENTRIES, RECORD, REPORT].map(String::from).to_vec();
        let grades = self.sheet(GRADES)?;
        let rows = rows_by_mark(&grades);
        for mark in &self.marks {
            written.push(paths::feedback_path(&mark.student));
            written.push(paths::base_path(&mark.exercise));
            if mark.entry.is_some() {
                written.push(paths::source_path(&mark.exercise, &mark.student));
            }
            let key = as_text(&mark.student);
            let row = rows.get(&(key.as_str(), mark.exercise.as_str()));
            let max = row.and_then(|row| grades.cell(row, "max").parse().ok());
            if let Some((reason, max)) = mark.reason.clone().zip(max)
                && mark.adjust.is_none()
            {
                let line = Override { mark: mark.score, reason, ..Override::default() };
                let place = overrides::place(&mark.student, &mark.exercise);
                history.overrides.insert(place, SeenOverride { line, max, work: None });
            }
        }
        history.written.extend(written.into_iter().map(|name| (name, String::new())));
        Ok(history)
    }

    /// Only the last upload is known.
    pub fn log(&self) -> Log {
        let mut log = Log::default();
        if let Some((lms, Layout { columns, rows, .. })) = self.upload()
            && let [column] = &columns[..]
        {
            for row in rows {
                if let Some(mark) = lms.number(&row.cells[column.index]) {
                    log.add_migrated(&row.key, &column.id, What::Mark, figure(mark));
                }
            }
        }
        log
    }

    /// What each entry's path says, by that path. Each download is added to `downloads`.
    fn claims(
        &self,
        ledger: &Sheet,
        downloads: &mut Vec<StoredDownload>,
    ) -> BTreeMap<String, (Lms, Claim)> {
        let roster: Roster = self.marks.iter().map(|mark| normalised(&mark.student)).collect();
        let mut listings: BTreeMap<&str, Vec<Entry>> = BTreeMap::new();
        for (_, row) in
            ledger.rows.iter().filter(|(_, row)| !ledger.cell(row, "student").is_empty())
        {
            if let Some((name, inside)) = ledger.cell(row, "entry").split_once('/') {
                let parts = inside.split('/').map(String::from).collect();
                listings.entry(name).or_default().push(Entry::new(parts, Content::Foreign));
            }
        }
        let mut all = BTreeMap::new();
        for (name, entries) in listings {
            let lms::Identified { lms, title, claims } = lms::identify(&entries, "", &roster);
            downloads.push(StoredDownload {
                name: name.to_owned(),
                lms,
                title,
                sha256: String::new(),
            });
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
    fn upload(&self) -> Option<(Lms, Layout)> {
        let sheet = UPLOADS.iter().find_map(|name| Sheet::read(&self.folder.join(name)).ok())?;
        if self.marks.is_empty() { None } else { lms::layout(&sheet).ok() }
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
