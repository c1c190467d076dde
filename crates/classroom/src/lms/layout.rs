//! What is where in a gradebook, in terms that suit every LMS.

use std::fmt;

use crate::sheet::decimal;
use crate::timing::Timing;

pub struct Layout {
    /// The columns that the LMS needs back as they are.
    pub copied: Vec<usize>,
    /// A row that it needs back, between the header and the students.
    pub preamble: Option<Vec<String>>,
    /// Those that take marks.
    pub columns: Vec<Column>,
    pub comments: Option<Comments>,
    pub rows: Vec<Row>,
    /// Reads a cell of a column that takes marks.
    pub cell: fn(&str) -> Cell,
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
    pub is_draft: bool,
}

pub enum Cell {
    Empty,
    Mark,
    Held(Hold),
}

/// Why a student's row is left out of the upload.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hold {
    Excused,
    Unassigned,
    Locked,
    Extended,
    UnknownText,
    /// The only one that `--replace` lifts.
    OthersMark,
}

impl Column {
    pub fn new(index: usize, title: &str, id: &str, points: &str) -> Column {
        let [title, id, points] = [title, id, points].map(|text| text.trim().to_owned());
        Column { index, title, id, points }
    }

    pub fn stated_points(&self) -> Option<f64> {
        decimal(&self.points).filter(|&points| points > 0.0)
    }
}

impl Row {
    /// A row without a key is no student's.
    pub fn new(key: &str, name: &str, cells: &[String]) -> Option<Row> {
        (!key.trim().is_empty()).then(|| Row {
            key: key.trim().to_owned(),
            name: name.trim().to_owned(),
            group: String::new(),
            cells: cells.to_vec(),
            hold: None,
            timing: Timing::default(),
            is_draft: false,
        })
    }
}

impl fmt::Display for Hold {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(match self {
            Hold::Excused => "excused",
            Hold::Unassigned => "not assigned",
            Hold::Locked => "locked",
            Hold::Extended => "has an extension",
            Hold::UnknownText => "has text in place of a mark",
            Hold::OthersMark => "has a mark that was not uploaded from here",
        })
    }
}
