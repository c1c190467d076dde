//! The folder of a class's results.

mod basis;
mod comparison;
mod feedback;
mod grades;
mod notices;
mod page;
mod per_student;
mod sending;
mod summary;
mod writing;

use std::collections::BTreeMap;
use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use grader::write_file;
use problem::Exercise;

pub use sending::Sending;

use crate::Intake;
use crate::mark::Mark;
use crate::marks::Marks;
use crate::naming::normalised;
use crate::overrides::{self, Overrides, OverridesFormat};
use crate::paths::{
    self, ENTRIES, FEEDBACK, GRADES, HISTORY, IGNORE, OVERRIDES, PREVIOUS_GRADES, RECORD, REPORT,
    RESULTS, RUBRIC, SIMILARITY, UPLOAD_LOG, UPLOADS,
};
use crate::saved::{self, History};
use crate::sheet::plain_csv;
use notices::Notices;

/// Contents, by path in the folder.
type Files = BTreeMap<String, Vec<u8>>;

pub struct Folder {
    path: PathBuf,
    /// Held until the run ends, however it ends.
    _lock: File,
}

impl Folder {
    /// Makes the folder, or takes up one from an earlier run.
    pub fn open(path: &Path) -> Result<Folder> {
        let written = [GRADES, ENTRIES, RECORD, REPORT, FEEDBACK, SIMILARITY, IGNORE];
        let mut written = written.into_iter().chain(UPLOADS).chain([RUBRIC, UPLOAD_LOG, HISTORY]);
        if let Some(name) = written.find(|name| path.join(name).exists())
            && !paths::is_marks_folder(path)
        {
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
            bail!(
                "another run is writing to {}; wait for it to end, and run this again",
                path.display()
            );
        }
        for (name, contents) in
            [(IGNORE, b"*\n".to_vec()), (OVERRIDES, plain_csv(overrides::HEADER, &[])?)]
        {
            if !path.join(name).exists() {
                write_file(&path.join(name), contents)?;
            }
        }
        saved::save_history(path)?;
        Ok(Folder { path: path.to_owned(), _lock: lock })
    }

    pub fn results(&self) -> PathBuf {
        self.path.join(RESULTS)
    }

    pub(crate) fn overrides(
        &self,
        intake: &Intake,
        max: impl Fn(&Exercise) -> u32,
    ) -> Result<Overrides> {
        overrides::read(&self.path.join(OVERRIDES), intake, max)
    }

    /// Writes everything, and gives a summary to print.
    ///
    /// The summary is of the one `student`, if there is one. `rescued` has the paths of the edited
    /// files that this run has already put aside. A `question` is what holds up the upload.
    pub(crate) fn write(
        &self,
        marks: &Marks,
        sending: Option<Sending>,
        student: Option<&str>,
        mut rescued: Vec<String>,
        question: Option<String>,
    ) -> Result<String> {
        let mut history = saved::read_history(&self.path)?;
        let moved = grades::moved(marks, &self.path.join(GRADES));
        let mut notices = Notices::of(marks, &mut history);
        let feedback: Vec<String> = marks.by_student().map(feedback::text).collect();

        let mut files = per_student::files(marks, &feedback);
        let sent = sending
            .map(|sending| sending.send(marks, &feedback, &self.path, &mut files))
            .transpose()?;
        if sent.is_none() {
            notices.warnings.extend(self.outdated_upload(&history));
        }
        let left_out = sent.as_ref().map_or(&[][..], |sent| &sent.left_out);
        let form = OverridesFormat::read(&self.path.join(OVERRIDES))?;
        files.extend(comparison::files(marks)?);
        files.extend([
            (ENTRIES.to_owned(), grades::entries(marks)?),
            (RECORD.to_owned(), per_student::record(marks)?.into()),
            (REPORT.to_owned(), page::report(marks, &moved, left_out, &notices, &form)?.into()),
            (GRADES.to_owned(), grades::csv(marks)?),
        ]);
        if !moved.is_empty() {
            files.insert(PREVIOUS_GRADES.to_owned(), fs::read(self.path.join(GRADES))?);
        }
        rescued.extend(writing::write(&self.path, &files, &mut history)?);

        let is_shown = |own: &[Mark]| {
            student.is_some_and(|key| normalised(key) == normalised(&own[0].student.key))
        };
        let mut summary = match marks.by_student().position(is_shown) {
            Some(at) => feedback[at].clone(),
            None => summary::of_class(marks, &notices),
        };
        summary += &summary::undecided_late_work(marks);
        summary += &summary::moves(&moved);
        summary.extend(sent.map(|sent| sent.summary));
        summary += &summary::section("Replaced or removed, with a copy kept", &rescued);
        summary += &summary::section("Warnings", &notices.warnings);
        let [report, overrides] = [REPORT, OVERRIDES].map(|name| self.path.join(name));
        summary.extend(question.map(|question| format!("\n{question}")));
        summary += &format!("\nNext: open {}.", report.display());
        if marks.all.iter().any(Mark::awaits_review) {
            summary += &format!(
                " Settle its review queue in {}, and run this again.",
                overrides.display()
            );
        }
        Ok(text::inert(&summary) + "\n")
    }

    /// An earlier release made no copy of the gradebook, so its upload cannot always be made again.
    fn outdated_upload(&self, history: &History) -> Option<String> {
        let is_left =
            |name: &&str| !history.written.contains_key(*name) && self.path.join(name).exists();
        let name = UPLOADS.into_iter().find(is_left)?;
        Some(format!(
            "{name} is from an earlier run, and may be out of date. Give --gradebook to renew it."
        ))
    }
}
