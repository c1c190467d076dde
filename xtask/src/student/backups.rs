//! Keeps copies of a student's work, byte for byte. They are not under `target`, which
//! `cargo clean` deletes.

use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use grader::{Course, Grader, Points, Report, Status, Templates, write_file_like};
use problem::Exercise;
use runner::Source;

const FOLDER: &str = ".backups";
const BEST: &str = "best";
const LAST_MARKED: &str = "last-marked";

/// Those of one exercise: the best file, the last that was marked, and numbered ones.
pub struct Backups<'a> {
    pub course: &'a Course,
    pub exercise: &'a Exercise,
    pub templates: &'a Templates,
}

impl Backups<'_> {
    /// Writes a file. If it held other work, that goes to a new backup, whose name is returned.
    pub fn replace_file(&self, path: &Path, contents: &[u8]) -> Result<Option<String>> {
        let old = read_if_there(path)
            .with_context(|| format!("cannot copy {}, so it is not changed", path.display()))?;
        let mut backup = None;
        if let Some(old) = old
            && old != contents
            && self.has_work(&old)
        {
            backup = Some(self.add_numbered(&old)?);
        }
        write_file_like(path, contents, &self.student_file())?;
        Ok(backup)
    }

    /// Keeps a file that has just got this report.
    pub fn keep_marked(&self, grader: &Grader, bytes: &[u8], report: &Report) -> Result<()> {
        // An earlier release kept only the last file, which may be the best.
        let kept = self.read(BEST)?.or(self.read(LAST_MARKED)?);
        let best = match &kept {
            Some(kept) if kept != bytes && report.score < Points::whole(report.max) => {
                let theirs = self.mark(grader, kept);
                // With no mark for it, nobody knows that the old file is worse.
                let is_better =
                    theirs.status == Status::GraderError || rank(&theirs) > rank(report);
                if is_better || report.status == Status::GraderError { kept } else { bytes }
            }
            _ => bytes,
        };
        self.write(BEST, best)?;
        self.write(LAST_MARKED, bytes)
    }

    /// The name and the mark of the best file, if it compiles and gets more than this report.
    pub fn better_than(
        &self,
        grader: &Grader,
        report: &Report,
    ) -> Result<Option<(String, Points)>> {
        let Some(best) = self.read(BEST)? else { return Ok(None) };
        let score = self.mark(grader, &best).score;
        // Only a file that compiles has any points.
        let has_fallen = score > report.score && report.status != Status::GraderError;
        Ok(has_fallen.then(|| (self.name(BEST), score)))
    }

    /// The newest earlier work that compiles, for a file that is the template. If none does, it is
    /// only the folder.
    pub fn work_to_go_back_to(&self, grader: &Grader) -> Result<Option<String>> {
        let Some(newest) = self.earlier_work()? else { return Ok(None) };
        for name in [newest, self.name(BEST)] {
            if let Some(bytes) = read_if_there(&self.course.root().join(&name))?
                && self.mark(grader, &bytes).status != Status::CompileError
            {
                return Ok(Some(name));
            }
        }
        Ok(Some(format!("the folder {FOLDER}")))
    }

    pub fn mark(&self, grader: &Grader, bytes: &[u8]) -> Report {
        grader.grade(self.exercise, &Source::decode(&Course::exercise_file(self.exercise), bytes))
    }

    /// For a file that is the template: the name of the newest backup, if there was earlier work.
    pub fn earlier_work(&self) -> Result<Option<String>> {
        // It gets a number, so that it is still there after a new start has been marked.
        if let Some(work) = self.read(LAST_MARKED)? {
            self.add_numbered(&work)?;
            fs::remove_file(self.path(LAST_MARKED))?;
        }
        for number in self.numbers().iter().rev().map(u32::to_string) {
            if self.read(&number)?.is_some_and(|bytes| self.has_work(&bytes)) {
                return Ok(Some(self.name(&number)));
            }
        }
        Ok(None)
    }

    /// Comments are work too.
    fn has_work(&self, bytes: &[u8]) -> bool {
        let source = Source::decode("", bytes);
        !source.text.trim().is_empty() && !self.templates.is_untouched(self.exercise, &source)
    }

    /// Gives the name of the backup. The same contents twice in a row need only one.
    fn add_numbered(&self, contents: &[u8]) -> Result<String> {
        let mut number = self.numbers().last().map_or(0, |&highest| u64::from(highest));
        if self.read(&number.to_string())?.as_deref() != Some(contents) {
            number += 1;
            self.write(&number.to_string(), contents)?;
        }
        Ok(self.name(&number.to_string()))
    }

    /// From the lowest.
    fn numbers(&self) -> Vec<u32> {
        let prefix = format!("{}-", self.exercise.name);
        let number_of =
            |path: &PathBuf| path.file_stem()?.to_str()?.strip_prefix(&prefix)?.parse().ok();
        let files = grader::files_under(&self.course.root().join(FOLDER));
        let mut numbers: Vec<u32> = files.iter().filter_map(number_of).collect();
        numbers.sort_unstable();
        numbers
    }

    fn read(&self, which: &str) -> Result<Option<Vec<u8>>> {
        read_if_there(&self.path(which))
            .with_context(|| format!("cannot read {}", self.name(which)))
    }

    fn write(&self, which: &str, contents: &[u8]) -> Result<()> {
        if self.read(which)?.as_deref() == Some(contents) {
            return Ok(());
        }
        write_file_like(&self.path(which), contents, &self.student_file())
    }

    fn name(&self, which: &str) -> String {
        format!("{FOLDER}/{}-{which}.rs", self.exercise.name)
    }

    fn path(&self, which: &str) -> PathBuf {
        self.course.root().join(self.name(which))
    }

    fn student_file(&self) -> PathBuf {
        self.course.root().join(Course::exercise_file(self.exercise))
    }
}

/// Of two files with no points, the one that compiles is better.
fn rank(report: &Report) -> (Points, bool) {
    (report.score, report.status != Status::CompileError)
}

fn read_if_there(path: &Path) -> std::io::Result<Option<Vec<u8>>> {
    match fs::read(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        read => read.map(Some),
    }
}
