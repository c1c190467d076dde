//! `uploads.csv`: all that was ever written for upload, as any of it may have been used.

use std::collections::BTreeMap;

use anyhow::{Context, Result};

use crate::lms::Roster;
use crate::naming::normalised;
use crate::sheet::{Sheet, as_text, plain_csv};

const HEADER: [&str; 11] = [
    "student",
    "column",
    "what",
    "value",
    "shown",
    "upload",
    "gradebook",
    "marked-at",
    "basis",
    "shown-as",
    "is-change",
];
/// An earlier release wrote only so many of those.
const REQUIRED: usize = 8;

#[derive(Default)]
pub struct Log {
    /// Each list has the earliest first.
    lines: BTreeMap<LogKey, Vec<LogLine>>,
}

/// The student's normalised key, the column's id, and what was sent.
type LogKey = (String, String, What);

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum What {
    Mark,
    /// In the gradebook, or as a file for Canvas.
    Comment,
}

#[derive(Clone, Default)]
pub struct LogLine {
    /// A mark, or the hash of a comment.
    pub value: String,
    /// Whether a gradebook has since shown it.
    pub is_shown: bool,
    /// The number of the first upload that held it, or 0 if that is not known.
    pub upload: u32,
    /// The id of the gradebook that it was last written into. Only a later one can show it.
    pub gradebook: String,
    /// When that gradebook said that the student's mark last changed.
    pub marked_at: String,
    /// A hash of all that a mark was worked out from, but the grader. Empty if that is not known.
    pub basis: String,
    /// What the gradebook showed in its place, after the LMS's own late penalty.
    pub shown_as: String,
    /// Whether it was new after an upload had been written into the same gradebook.
    pub is_change: bool,
}

impl What {
    fn name(self) -> &'static str {
        match self {
            What::Mark => "mark",
            What::Comment => "comment",
        }
    }
}

fn log_key(key: &str, column: &str, what: What) -> LogKey {
    (as_text(&normalised(key)), column.to_owned(), what)
}

impl Log {
    pub fn parse(sheet: &Sheet) -> Result<Log> {
        for heading in &HEADER[..REQUIRED] {
            sheet.required(heading)?;
        }
        let mut log = Log::default();
        for (number, row) in &sheet.rows {
            let [
                key,
                column,
                what,
                value,
                shown,
                upload,
                gradebook,
                marked_at,
                basis,
                shown_as,
                is_change,
            ] = HEADER.map(|heading| sheet.cell(row, heading).to_owned());
            let what = [What::Mark, What::Comment].into_iter().find(|one| one.name() == what);
            let (what, upload) = what
                .zip(upload.parse().ok())
                .with_context(|| format!("line {number} is not as it was written"))?;
            let line = LogLine {
                value,
                is_shown: shown == "yes",
                upload,
                gradebook,
                marked_at,
                basis,
                shown_as,
                is_change: is_change == "yes",
            };
            log.lines_mut(&key, &column, what).push(line);
        }
        Ok(log)
    }

    pub fn csv(&self) -> Result<Vec<u8>> {
        let mut rows = Vec::new();
        for ((key, column, what), lines) in &self.lines {
            for line in lines {
                let [shown, is_change] =
                    [line.is_shown, line.is_change].map(|is| if is { "yes" } else { "no" });
                let LogLine { value, gradebook, marked_at, basis, shown_as, .. } = line;
                let upload = line.upload.to_string();
                let cells: [&str; 11] = [
                    key,
                    column,
                    what.name(),
                    value,
                    shown,
                    &upload,
                    gradebook,
                    marked_at,
                    basis,
                    shown_as,
                    is_change,
                ];
                rows.push(cells.map(String::from));
            }
        }
        plain_csv(HEADER, &rows)
    }

    pub fn lines(&self, key: &str, column: &str, what: What) -> &[LogLine] {
        self.lines.get(&log_key(key, column, what)).map_or(&[], Vec::as_slice)
    }

    pub fn lines_mut(&mut self, key: &str, column: &str, what: What) -> &mut Vec<LogLine> {
        self.lines.entry(log_key(key, column, what)).or_default()
    }

    /// Adds a line from an earlier release, which noted only the value. Its comments have no
    /// student and no column.
    pub fn add_migrated(&mut self, key: &str, column: &str, what: What, value: String) {
        self.lines_mut(key, column, what).push(LogLine { value, ..LogLine::default() });
    }

    /// Notes that a value is in this upload. One that is still on its way keeps its line.
    pub fn add(&mut self, key: &str, column: &str, what: What, line: LogLine) {
        let lines = self.lines_mut(key, column, what);
        match lines.last_mut() {
            Some(last) if !last.is_shown && last.value == line.value => {
                let was_here = last.gradebook == line.gradebook || last.gradebook.is_empty();
                let is_change = if was_here { last.is_change } else { line.is_change };
                *last = LogLine { upload: last.upload, is_change, ..line };
            }
            _ => lines.push(line),
        }
    }

    /// Whether an upload may have been used since this gradebook was downloaded.
    pub fn has_upload_after(&self, gradebook: &str) -> bool {
        let mut lines = self.lines.values().flatten();
        // The first two releases did not note which gradebook they wrote into.
        let is_none_shown = lines.clone().all(|line| !line.is_shown);
        lines.any(|line| line.gradebook == gradebook || line.gradebook.is_empty() && is_none_shown)
    }

    pub fn next_upload(&self) -> u32 {
        self.lines.values().flatten().map(|line| line.upload).max().unwrap_or(0).saturating_add(1)
    }

    /// The number of the last upload that is known to have reached the LMS.
    pub fn last_used(&self) -> u32 {
        let mut last = 0;
        for lines in self.lines.values() {
            for (at, line) in lines.iter().enumerate() {
                // A value that was sent twice may be there from the first time.
                if line.is_shown && lines[..at].iter().all(|earlier| earlier.value != line.value) {
                    last = last.max(line.upload);
                }
            }
        }
        last
    }

    /// How many marks were new in each upload, by its number.
    pub fn new_marks(&self) -> BTreeMap<u32, usize> {
        let mut counts = BTreeMap::new();
        for (_, lines) in self.lines.iter().filter(|((.., what), _)| *what == What::Mark) {
            for line in lines {
                *counts.entry(line.upload).or_default() += 1;
            }
        }
        counts
    }

    pub fn students(&self) -> Roster {
        self.lines.keys().map(|(key, ..)| key.clone()).collect()
    }
}
