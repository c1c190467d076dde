//! Tells whose each mark and comment in a gradebook is: ours, or somebody's own.

use std::collections::BTreeSet;

use super::comment;
use super::log::{Log, LogLine, What};
use crate::Gradebook;
use crate::lms::{Hold, Lms, MarkCell, Row};
use crate::sheet::{decimal, figure};

/// What the LMS holds of one student's mark, or of their comment.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum LmsHas {
    Nothing,
    /// The last that was written for upload.
    OurLatest,
    OurOlder,
    /// An older mark of ours, which a person may have put back.
    SetBack,
    Theirs,
}

pub struct RowState {
    pub mark: LmsHas,
    pub comment: LmsHas,
}

impl LmsHas {
    pub fn hold(self) -> Option<Hold> {
        match self {
            LmsHas::SetBack => Some(Hold::SetBack),
            LmsHas::Theirs => Some(Hold::OthersMark),
            _ => None,
        }
    }
}

/// One for each of the gradebook's rows. Notes in the log what the gradebook shows.
pub fn read(gradebook: &Gradebook, log: &mut Log) -> Vec<RowState> {
    let (rows, column) = (&gradebook.layout.rows, &gradebook.column.id);
    let migrated = log.lines("", "", What::Comment).iter().map(|line| line.value.clone()).collect();
    let (mut states, mut older) = (Vec::new(), Vec::new());
    for row in rows {
        let marks = log.lines_mut(&row.key, column, What::Mark);
        let last_shown = marks.iter().rposition(|line| line.is_shown);
        let mark = find_mark(gradebook, row, marks);
        if mark == LmsHas::OurOlder {
            let at = marks.iter().rposition(|line| line.is_shown).expect("it was just shown");
            older.push((states.len(), at, last_shown == Some(at)));
        }
        let comments = log.lines_mut(&row.key, column, What::Comment);
        states.push(RowState { mark, comment: find_comment(gradebook, row, comments, &migrated) });
    }

    // Either the newer mark was never uploaded, or a person has put the older one back.
    let (last_used, new_marks) = (log.last_used(), log.new_marks());
    for (index, at, was_shown_before) in older {
        let (row, state) = (&rows[index], &mut states[index]);
        let marks = log.lines(&row.key, column, What::Mark);
        let (newer, latest) = (&marks[at + 1], &marks[marks.len() - 1]);
        let may_be_dropped = gradebook.lms == Lms::Moodle && newer.value == "0";
        if latest.gradebook == gradebook.id || newer.upload == 0 || may_be_dropped {
            continue;
        }
        let seems_unused = new_marks[&newer.upload] > 1
            || state.comment == LmsHas::OurOlder
            || !row.marked_at.is_empty() && row.marked_at == latest.marked_at;
        if last_used >= newer.upload || was_shown_before && !seems_unused {
            state.mark = LmsHas::SetBack;
        }
    }

    // Canvas shows no comment, and Blackboard only a posted one. It came with its upload's marks.
    for (row, state) in rows.iter().zip(&mut states) {
        if gradebook.lms != Lms::Moodle
            && (state.mark, state.comment) == (LmsHas::OurLatest, LmsHas::Nothing)
            && let Some(last) = log.lines_mut(&row.key, column, What::Comment).last_mut()
            && (last.is_shown || last.upload <= last_used)
        {
            (last.is_shown, state.comment) = (true, LmsHas::OurLatest);
        }
    }
    states
}

fn find_mark(gradebook: &Gradebook, row: &Row, marks: &mut [LogLine]) -> LmsHas {
    let (MarkCell::Mark(cell) | MarkCell::MarkedBefore(cell)) = gradebook.cell(row) else {
        return LmsHas::Nothing;
    };
    // Those before one that was shown are gone from the LMS, and only a person could bring one
    // back.
    let first = marks.iter().rposition(|line| line.is_shown).unwrap_or(0);
    let fits = |line: &LogLine| {
        gradebook.shows(cell, &line.value) || gradebook.shows(cell, &line.shown_as)
    };
    if row.may_be_penalised && !marks.iter().any(fits) {
        // Canvas shows a late student's mark after its own penalty. Once that figure is noted, any
        // other is a teacher's.
        let is_above = |line: &&mut LogLine| {
            let shown = gradebook.lms.number(cell);
            !line.is_shown
                && line.gradebook != gradebook.id
                && shown.is_some()
                && shown < decimal(&line.value)
        };
        if let Some(line) = marks[first..].iter_mut().find(is_above) {
            line.shown_as = gradebook.lms.number(cell).map(figure).unwrap_or_default();
        }
    }
    match find(gradebook, &mut marks[first..], fits) {
        LmsHas::Theirs if marks[..first].iter().any(fits) => LmsHas::SetBack,
        found => found,
    }
}

fn find_comment(
    gradebook: &Gradebook,
    row: &Row,
    comments: &mut [LogLine],
    migrated: &BTreeSet<String>,
) -> LmsHas {
    let cell = gradebook.layout.comments.as_ref().map_or("", |found| &row.cells[found.column]);
    if cell.trim().is_empty() {
        return LmsHas::Nothing;
    }
    let hashes = comment::hashes(cell);
    match find(gradebook, comments, |line| hashes.contains(&line.value)) {
        LmsHas::Theirs if hashes.iter().any(|hash| migrated.contains(hash)) => LmsHas::OurOlder,
        found => found,
    }
}

/// Notes the last line that fits as shown.
fn find(gradebook: &Gradebook, lines: &mut [LogLine], fits: impl Fn(&LogLine) -> bool) -> LmsHas {
    let can_be_there = |line: &LogLine| line.is_shown || line.gradebook != gradebook.id;
    let Some(at) = lines.iter().rposition(|line| can_be_there(line) && fits(line)) else {
        return LmsHas::Theirs;
    };
    lines[at].is_shown = true;
    if at + 1 == lines.len() { LmsHas::OurLatest } else { LmsHas::OurOlder }
}
