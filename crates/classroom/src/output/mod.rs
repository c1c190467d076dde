//! The folder of a class's results.

mod grades;
mod page;
mod per_student;

use std::collections::{BTreeMap, BTreeSet};
use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use grader::write_file;

use crate::intake::folded;
use crate::marks::{self, Marks};
use crate::overrides::{self, Overrides};
use crate::sheet::plain_csv;
use crate::{Gradebook, Intake};

/// Holds the kept results, and marks the folder as ours.
const RESULTS: &str = ".results";
const OVERRIDES: &str = "overrides.csv";
const GRADES: &str = "grades.csv";
const PREVIOUS_GRADES: &str = "grades.previous.csv";
const ENTRIES: &str = "entries.csv";
const RECORD: &str = "record.json";
const REPORT: &str = "report.html";
const FEEDBACK: &str = "feedback";
const SIMILARITY: &str = "similarity";
const IGNORE: &str = ".gitignore";
const UPLOADS: [&str; 4] = ["upload.csv", "upload.xls", "upload.tsv", "upload.txt"];

pub struct Folder {
    path: PathBuf,
    /// Held until the run ends, however it ends.
    _lock: File,
}

impl Folder {
    /// Makes the folder, or takes up one from an earlier run.
    pub fn open(path: &Path) -> Result<Folder> {
        let written = [GRADES, ENTRIES, RECORD, REPORT, FEEDBACK, SIMILARITY, IGNORE]
            .into_iter()
            .chain(UPLOADS);
        let is_ours = path.join(RESULTS).is_dir()
            || path.join(RECORD).is_file() && path.join(ENTRIES).is_file();
        if let Some(name) = written.filter(|_| !is_ours).find(|name| path.join(name).exists()) {
            bail!(
                "{} has a `{name}` that would be overwritten; give --out a new folder",
                path.display()
            );
        }
        let lock = fs::create_dir_all(path.join(RESULTS))
            .and_then(|()| File::create(path.join(RESULTS).join("lock")))
            .with_context(|| {
                format!("cannot write in {}; give --out another folder", path.display())
            })?;
        if let Err(TryLockError::WouldBlock) = lock.try_lock() {
            bail!("another run is writing to {}; wait for it to end", path.display());
        }
        for (name, contents) in
            [(IGNORE, b"*\n".to_vec()), (OVERRIDES, plain_csv(overrides::HEADER, &[])?)]
        {
            if !path.join(name).exists() {
                write_file(&path.join(name), contents)?;
            }
        }
        Ok(Folder { path: path.to_owned(), _lock: lock })
    }

    pub fn results(&self) -> PathBuf {
        self.path.join(RESULTS)
    }

    pub fn overrides(&self, intake: &Intake, max: u32) -> Result<Overrides> {
        overrides::read(&self.path.join(OVERRIDES), intake, max)
    }

    /// Writes everything, and gives a summary to print.
    pub fn write(
        &self,
        marks: &Marks,
        gradebook: Option<&Gradebook>,
        as_zero: &[String],
    ) -> Result<String> {
        let moved = grades::moved(marks, &self.path.join(GRADES));
        let mut files = per_student::files(marks);
        files.extend([
            (ENTRIES.to_owned(), plain_csv(["entry", "student", "fate"], &marks.intake.ledger)?),
            (RECORD.to_owned(), per_student::record(marks)?.into()),
            (REPORT.to_owned(), page::report(marks, &moved)?.into()),
        ]);
        let mut summary = grades::summary(marks, &moved);
        if let Some(gradebook) = gradebook {
            let students = marks.by_student().map(|marks| (folded(&marks[0].student.key), marks));
            let students: BTreeMap<_, _> = students.collect();
            let (upload, uploaded) =
                gradebook.upload(|key| marks::share(students.get(&folded(key))?, as_zero))?;
            summary += &self.upload_summary(gradebook, uploaded);
            files.insert(gradebook.upload_name(), upload);
        }

        self.remove_stale(&files.keys().map(|name| self.path.join(name)).collect())?;
        for (name, contents) in files {
            let path = self.path.join(name);
            if !fs::read(&path).is_ok_and(|old| old == contents) {
                write_file(&path, contents)?;
            }
        }
        if !moved.is_empty() {
            write_file(&self.path.join(PREVIOUS_GRADES), fs::read(self.path.join(GRADES))?)?;
        }
        // Last, so that the moves are listed again if this run is cut short.
        write_file(&self.path.join(GRADES), grades::csv(marks)?)?;

        let [report, overrides] = [REPORT, OVERRIDES].map(|name| self.path.join(name));
        summary += &format!("\nNext: open {}.", report.display());
        if marks.all.iter().any(|mark| mark.awaits_review()) {
            summary += &format!(
                " Settle its review queue in {}, and run this again.",
                overrides.display()
            );
        }
        Ok(text::inert(&summary) + "\n")
    }

    fn upload_summary(&self, gradebook: &Gradebook, uploaded: usize) -> String {
        let (path, roster) = (self.path.join(gradebook.upload_name()), gradebook.roster().count());
        let mut summary = format!(
            "\n{} has {uploaded} of {roster} students, in {}.\n",
            path.display(),
            gradebook.target()
        );
        if uploaded < roster {
            summary += "The others lack a mark in some exercise. To count missing work as 0, add --as-zero missing.\n";
        }
        summary
    }

    /// An earlier run's upload or feedback must not pass for this run's.
    fn remove_stale(&self, current: &BTreeSet<PathBuf>) -> Result<()> {
        let mut found: Vec<PathBuf> = UPLOADS.map(|name| self.path.join(name)).to_vec();
        found.extend(grader::files_under(&self.path.join(FEEDBACK)));
        found.extend(grader::files_under(&self.path.join(SIMILARITY)));
        let is_ours = |path: &&PathBuf| {
            path.parent() == Some(&self.path)
                || path.ends_with("lib.rs")
                || path.extension().is_some_and(|ending| ending == "txt")
        };
        for stale in
            found.iter().filter(is_ours).filter(|path| path.is_file() && !current.contains(*path))
        {
            fs::remove_file(stale).with_context(|| {
                format!("cannot remove the outdated {}; close it", stale.display())
            })?;
            let _ = stale.parent().map(fs::remove_dir); // Only if that left it empty.
        }
        Ok(())
    }
}
