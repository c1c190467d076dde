//! What is where in a gradebook, in terms that suit every LMS.

use std::fmt;

use crate::timing::{Deadline, Timing};

pub struct Layout {
    /// The column of the students' keys.
    pub key: usize,
    /// The columns that the LMS needs back as they are.
    pub copied: Vec<usize>,
    /// A row that it needs back, between the header and the students.
    pub preamble: Option<Vec<String>>,
    /// Those that take marks.
    pub columns: Vec<Column>,
    pub comments: Option<Comments>,
    pub rows: Vec<Row>,
    /// Reads a cell of a column that takes marks.
    pub cell: fn(&str) -> MarkCell,
}

#[derive(Clone)]
pub struct Column {
    pub index: usize,
    pub title: String,
    pub id: String,
    /// As the file writes it, which shows its decimal mark. Empty if it does not say.
    pub points: String,
}

/// A column of HTML for students to read.
pub struct Comments {
    pub column: usize,
    /// A column that must say what form the comment has, and what it must say.
    pub format: Option<(usize, &'static str)>,
}

/// One student.
pub struct Row {
    pub key: String,
    pub name: String,
    /// Empty unless the work is a group's.
    pub group: String,
    pub cells: Vec<String>,
    pub hold: Option<Hold>,
    pub timing: Timing,
    /// Their own, where the gradebook gives one.
    pub deadline: Deadline,
    /// Whether that deadline is an extension.
    pub has_extension: bool,
    pub is_draft: bool,
    /// Whether the LMS may show their mark after a late penalty of its own.
    pub may_be_penalised: bool,
    /// When their mark last changed, as the gradebook writes it. Empty if it does not say.
    pub marked_at: String,
}

pub enum MarkCell<'a> {
    Empty,
    Mark(&'a str),
    /// A mark, and after it a new attempt that waits for one.
    MarkedBefore(&'a str),
    Held(Hold),
}

/// Why a student's row is left out of the upload.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hold {
    Excused,
    Unassigned,
    Locked,
    /// It holds only while the student has handed in no work.
    Extended,
    InProgress,
    UnknownText,
    /// `--replace` lifts only this one and the next.
    OthersMark,
    /// An older mark of ours, where a newer one was written for upload.
    SetBack,
    /// Only `--student KEY --replace` lifts it.
    Lowered,
}

impl Column {
    pub fn new(index: usize, title: &str, id: &str, points: &str) -> Column {
        let [title, id, points] = [title, id, points].map(|text| text.trim().to_owned());
        Column { index, title, id, points }
    }
}

impl Row {
    /// A row without a key is no student's.
    pub fn new(key: &str, name: &str, cells: &[String]) -> Option<Row> {
        if key.trim().is_empty() {
            None
        } else {
            Some(Row {
                key: key.trim().to_owned(),
                name: name.trim().to_owned(),
                group: String::new(),
                cells: cells.to_vec(),
                hold: None,
                timing: Timing::default(),
                deadline: Deadline::None,
                has_extension: false,
                is_draft: false,
                may_be_penalised: false,
                marked_at: String::new(),
            })
        }
    }
}

impl fmt::Display for Hold {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(match self {
            Hold::Excused => "excused",
            Hold::Unassigned => "not assigned",
            Hold::Locked => "locked",
            Hold::Extended => "has an extension, and no work in yet",
            Hold::InProgress => "has an attempt in progress",
            Hold::UnknownText => "has text in place of a mark",
            Hold::OthersMark => "has a mark that was not uploaded from here",
            Hold::SetBack => "has an older mark of ours, which somebody may have put back",
            Hold::Lowered => "would get less than was uploaded, from a new version or compiler",
        })
    }
}
