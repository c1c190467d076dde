//! The upload: marks and feedback in the gradebook's own form, for the rows that are ours to fill
//! and that differ from what the LMS is known to hold.

mod comment;
mod log;
mod ownership;
#[cfg(test)]
mod tests;

use std::collections::{BTreeMap, BTreeSet};

use anyhow::Result;

pub use log::{Log, What};

use crate::Gradebook;
use crate::lms::{Hold, Lms, MarkCell, Row};
use crate::naming::normalised;
use crate::sheet::decimal;
use log::LogLine;
use ownership::{LmsHas, RowState};

/// What there is to send for one student.
pub struct StudentResult<'a> {
    /// From 0 to 1.
    pub share: f64,
    pub feedback: &'a str,
    /// Whether the mark is for work that they handed in, or is the instructor's own.
    pub is_earned: bool,
    /// Whether the feedback can go to Canvas as a file.
    pub has_attachment: bool,
    /// A hash of all that the mark is worked out from, but the grader and the compiler.
    pub basis: String,
    /// Whether all that is as it was at the last run. An earlier release noted no hash.
    pub is_as_recorded: bool,
}

/// Whose marks may be overwritten although they were not uploaded from this folder.
#[derive(Clone, Copy)]
pub enum Replace<'a> {
    Nobody,
    Student(&'a str),
    Everyone,
}

#[derive(Default)]
pub struct Upload<'a> {
    pub bytes: Vec<u8>,
    pub students: usize,
    /// How many are left out because the LMS has their mark and comment already.
    pub unchanged: usize,
    pub held: Vec<Held<'a>>,
    /// Those whose comment is somebody's own, and stays in place of the feedback.
    pub commented: Vec<&'a Row>,
    pub zeros: Vec<&'a Row>,
    /// Those whose feedback goes to Canvas as a file.
    pub attached: Vec<&'a Row>,
    /// Those whose mark moved after an upload that may have been used.
    pub changed: Vec<&'a Row>,
    /// An upload of only those.
    pub changes: Vec<u8>,
    /// Those whose new mark goes over one that was taken for ours after the LMS's late penalty.
    pub over_penalised: Vec<&'a Row>,
}

pub struct Held<'a> {
    pub row: &'a Row,
    pub hold: Hold,
    cell: &'a str,
    /// What would have been uploaded.
    mark: Option<String>,
}

impl Replace<'_> {
    fn covers(self, key: &str) -> bool {
        match self {
            Replace::Nobody => false,
            Replace::Student(student) => normalised(student) == normalised(key),
            Replace::Everyone => true,
        }
    }
}

impl Held<'_> {
    pub fn why(&self) -> String {
        let cell = if self.cell.is_empty() { String::new() } else { format!(" (`{}`)", self.cell) };
        let mark = self.mark.as_ref().map(|mark| format!("; the mark here is {mark}"));
        format!("{}{cell}{}", self.hold, mark.unwrap_or_default())
    }
}

impl Gradebook {
    /// `results` is by normalised key. `log` gains what the gradebook shows and what this upload
    /// holds.
    pub(crate) fn upload(
        &self,
        results: &BTreeMap<String, StudentResult>,
        log: &mut Log,
        replace: Replace,
    ) -> Result<Upload<'_>> {
        let (mut upload, number) = (Upload::default(), log.next_upload());
        let (mut rows, mut changed_rows) = (Vec::new(), Vec::new());
        let states = ownership::read(self, log);
        let is_change = log.has_upload_after(&self.id);
        for (row, state) in self.layout.rows.iter().zip(states) {
            let result = results.get(&normalised(&row.key));
            let marks = log.lines_mut(&row.key, &self.column.id, What::Mark);
            let is_lowered =
                result.is_some_and(|result| self.is_lowered_by_the_grader(marks, result));
            let is_asked_for = matches!(replace, Replace::Student(_)) && replace.covers(&row.key);
            let lowered = if is_lowered && !is_asked_for { Some(Hold::Lowered) } else { None };
            let is_penalised = marks
                .iter()
                .rfind(|line| line.is_shown)
                .is_some_and(|line| !line.shown_as.is_empty());
            if let Some(hold) = self.hold(row, &state, result, replace).or(lowered) {
                let cell = row.cells[self.column.index].trim();
                let mark = result.map(|result| self.mark(result.share));
                upload.held.push(Held { row, hold, cell, mark });
                continue;
            }
            // A blank cell would erase a mark, so a student who has none is left out.
            let Some(result) = result else { continue };

            let mut send = |what, value: String, lms_has: LmsHas| {
                let last = log.lines(&row.key, &self.column.id, what).last();
                if lms_has == LmsHas::OurLatest && last.is_some_and(|last| last.value == value) {
                    return false;
                }
                let (gradebook, marked_at) = (self.id.clone(), row.marked_at.clone());
                let line = LogLine {
                    value,
                    upload: number,
                    gradebook,
                    marked_at,
                    is_change,
                    ..LogLine::default()
                };
                log.add(&row.key, &self.column.id, what, line);
                true
            };
            let mark = self.mark(result.share);
            let is_waiting = matches!(self.cell(row), MarkCell::MarkedBefore(_));
            let mut is_changed = send(What::Mark, mark.clone(), state.mark) || is_waiting;
            let hash = comment::hash(result.feedback);
            if state.comment == LmsHas::Theirs {
                upload.commented.push(row);
            } else if self.layout.comments.is_some() {
                is_changed |= send(What::Comment, hash, state.comment);
            } else if result.has_attachment && send(What::Comment, hash, state.comment) {
                upload.attached.push(row);
            }

            let line = log.lines_mut(&row.key, &self.column.id, What::Mark).last_mut();
            let line = line.expect("the mark has a line, new or old");
            line.basis.clone_from(&result.basis);

            if !is_changed {
                upload.unchanged += 1;
                continue;
            }
            let cells = self.filled(row, &mark, result.feedback, state.comment);
            if line.is_change && line.gradebook == self.id {
                changed_rows.push(cells.clone());
                upload.changed.push(row);
            }
            if is_penalised && !line.is_shown {
                upload.over_penalised.push(row);
            }
            rows.push(cells);
            upload.students += 1;
            if mark == "0" {
                upload.zeros.push(row);
            }
        }
        upload.bytes = self.written_file(rows)?;
        upload.changes = self.written_file(changed_rows)?;
        Ok(upload)
    }

    /// Whether the mark is lower than one that may have been uploaded, though nothing that it is
    /// worked out from has changed. Also gives a basis to each line that has none.
    fn is_lowered_by_the_grader(&self, marks: &mut [LogLine], result: &StudentResult) -> bool {
        for line in marks.iter_mut().filter(|line| line.basis.is_empty()) {
            line.basis = if result.is_as_recorded { &result.basis } else { "earlier" }.to_owned();
        }
        let may_be_there =
            |line: &&LogLine| line.is_shown || ["", &self.id].contains(&&*line.gradebook);
        let Some(uploaded) = marks.iter().rfind(may_be_there) else { return false };
        let is_lower = decimal(&self.mark(result.share)) < decimal(&uploaded.value);
        is_lower && uploaded.basis == result.basis
    }

    /// The student's cell in the column that takes the marks.
    fn cell<'a>(&self, row: &'a Row) -> MarkCell<'a> {
        (self.layout.cell)(row.cells[self.column.index].trim())
    }

    /// Why a row must be left as it is.
    fn hold(
        &self,
        row: &Row,
        state: &RowState,
        result: Option<&StudentResult>,
        replace: Replace,
    ) -> Option<Hold> {
        let is_earned = result.is_some_and(|result| result.is_earned);
        match (row.hold, self.cell(row)) {
            (Some(hold), _) if hold != Hold::Extended || !is_earned => Some(hold),
            (_, MarkCell::Held(hold)) => Some(hold),
            _ if replace.covers(&row.key) => None,
            // The mark here has gone back too, so there is nothing to protect.
            (_, MarkCell::Mark(cell))
                if state.mark == LmsHas::SetBack
                    && result.is_some_and(|ours| self.shows(cell, &self.mark(ours.share))) =>
            {
                None
            }
            _ => state.mark.hold(),
        }
    }

    fn filled(&self, row: &Row, mark: &str, feedback: &str, lms_has: LmsHas) -> Vec<String> {
        let mut cells = row.cells.clone();
        cells[self.column.index] = self.written(mark);
        let Some(comments) = &self.layout.comments else { return cells };
        if lms_has != LmsHas::Theirs {
            cells[comments.column] = comment::html(feedback);
            if let Some((column, format)) = comments.format {
                cells[column] = format.to_owned();
            }
        } else if self.lms == Lms::Moodle {
            cells[comments.column] = comment::for_moodle(&cells[comments.column]);
        }
        cells
    }

    /// With no other column, a stale gradebook cannot undo other marks.
    fn written_file(&self, students: Vec<Vec<String>>) -> Result<Vec<u8>> {
        let mut columns = BTreeSet::from([self.column.index]);
        columns.extend(&self.layout.copied);
        if let Some(comments) = &self.layout.comments {
            columns.insert(comments.column);
            columns.extend(comments.format.map(|(column, _)| column));
        }
        let rows = [&self.sheet.header].into_iter().chain(&self.layout.preamble).chain(&students);
        self.sheet
            .dialect
            .write(rows.map(|row| columns.iter().map(|&at| row[at].clone()).collect()))
    }
}
