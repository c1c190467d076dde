//! The upload: marks and feedback in the gradebook's own form, for the rows that are ours to fill.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::Result;
use serde::{Deserialize, Serialize};

use crate::Gradebook;
use crate::lms::{Cell, Column, Hold, Row};
use crate::naming::folded;
use crate::sheet::{decimal, figure};

/// All that any upload from this folder has held, as any of them may have been used.
#[derive(Default, Serialize, Deserialize)]
pub struct Sent {
    /// By the column's id and the student's key, the earliest first.
    marks: BTreeMap<String, Vec<String>>,
    /// The hashes of their words.
    comments: BTreeSet<String>,
}

/// What there is to send for one student.
pub struct Return<'a> {
    /// From 0 to 1.
    pub share: f64,
    pub feedback: &'a str,
}

/// Whose marks may be overwritten although they were not uploaded from this folder.
#[derive(Clone, Copy)]
pub enum Replace<'a> {
    Nobody,
    Student(&'a str),
    Everyone,
}

pub struct Upload<'a> {
    pub bytes: Vec<u8>,
    pub students: usize,
    pub held: Vec<Held<'a>>,
    /// Those whose comment is somebody's own, and stays in place of the feedback.
    pub commented: Vec<&'a Row>,
}

pub struct Held<'a> {
    pub row: &'a Row,
    pub hold: Hold,
    cell: &'a str,
    /// What would have been uploaded.
    mark: Option<String>,
}

impl Sent {
    pub fn add_mark(&mut self, column: &Column, key: &str, cell: &str) {
        let sent = self.marks.entry(place(column, key)).or_default();
        sent.extend(decimal(cell).map(figure));
        sent.dedup();
    }

    /// Whether a gradebook's mark is ours. Those that we sent before it are then gone from the
    /// LMS, and only a person could bring one back.
    fn recognise(&mut self, column: &Column, key: &str, cell: &str) -> bool {
        let Some(sent) = self.marks.get_mut(&place(column, key)) else { return false };
        let mark = decimal(cell.trim_end_matches('%')).map(figure);
        let found = sent.iter().position(|sent| Some(sent) == mark.as_ref());
        found.map(|at| sent.drain(..at)).is_some()
    }
}

fn place(column: &Column, key: &str) -> String {
    format!("{} {}", column.id, folded(key))
}

impl Replace<'_> {
    fn covers(self, key: &str) -> bool {
        match self {
            Replace::Nobody => false,
            Replace::Student(student) => folded(student) == folded(key),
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
    /// `returns` is by folded key. `sent` gains what this upload holds.
    pub(crate) fn upload(
        &self,
        returns: &BTreeMap<String, Return>,
        sent: &mut Sent,
        replace: Replace,
    ) -> Result<Upload<'_>> {
        let mut upload =
            Upload { bytes: Vec::new(), students: 0, held: Vec::new(), commented: Vec::new() };
        let mut rows = vec![self.sheet.header.clone()];
        rows.extend(self.layout.preamble.clone());
        for row in &self.layout.rows {
            let returned = returns.get(&folded(&row.key));
            let cell = row.cells[self.column.index].trim();
            let replace = replace.covers(&row.key);
            let hold = row.hold.or(match (self.layout.cell)(cell) {
                Cell::Held(hold) => Some(hold),
                Cell::Mark if !replace && !sent.recognise(&self.column, &row.key, cell) => {
                    Some(Hold::OthersMark)
                }
                Cell::Mark | Cell::Empty => None,
            });
            if let Some(hold) = hold {
                let mark = returned.map(|returned| self.mark(returned.share));
                upload.held.push(Held { row, hold, cell, mark });
                continue;
            }
            // A blank cell would erase a mark, so a student who has none is left out.
            let Some(returned) = returned else { continue };
            let mut cells = row.cells.clone();
            cells[self.column.index] = self.mark(returned.share);
            sent.add_mark(&self.column, &row.key, &cells[self.column.index]);
            if let Some(comments) = &self.layout.comments {
                let comment = &cells[comments.column];
                if comment.trim().is_empty() || sent.comments.contains(&words_hash(comment)) {
                    cells[comments.column] = html(returned.feedback);
                    sent.comments.insert(words_hash(&cells[comments.column]));
                    if let Some((column, format)) = comments.format {
                        cells[column] = format.to_owned();
                    }
                } else {
                    upload.commented.push(row);
                }
            }
            rows.push(cells);
            upload.students += 1;
        }

        // With no other column, a stale gradebook cannot undo other marks.
        let mut columns = BTreeSet::from([self.column.index]);
        columns.extend(&self.layout.copied);
        if let Some(comments) = &self.layout.comments {
            columns.insert(comments.column);
            columns.extend(comments.format.map(|(column, _)| column));
        }
        let narrowed = |row: Vec<String>| columns.iter().map(|&at| row[at].clone()).collect();
        upload.bytes = self.sheet.dialect.write(rows.into_iter().map(narrowed))?;
        Ok(upload)
    }
}

/// On one line, which every importer can read.
fn html(text: &str) -> String {
    let escaped = text.trim_end().replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
    format!("<pre>{}</pre>", escaped.replace('\n', "<br>"))
}

/// An LMS may give a comment back with other tags and spacing, so only its words are hashed.
fn words_hash(html: &str) -> String {
    let (mut words, mut rest) = (String::new(), html);
    while let Some(letter) = rest.chars().next() {
        if letter.is_alphanumeric() {
            words.push(letter);
        }
        rest = after_markup(rest).unwrap_or(&rest[letter.len_utf8()..]);
    }
    runner::digest(&[words.as_bytes()])
}

/// What follows the tag or entity that this starts with. A `<` or `&` that was typed starts none.
fn after_markup(html: &str) -> Option<&str> {
    if let Some(tag) = html.strip_prefix('<') {
        let is_tag = tag.starts_with(|first: char| first == '/' || first.is_ascii_alphabetic());
        return Some(tag.split_once('>').filter(|_| is_tag)?.1);
    }
    let is_in_name = |letter: char| letter == '#' || letter.is_ascii_alphanumeric();
    html.strip_prefix('&')?.trim_start_matches(is_in_name).strip_prefix(';')
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::*;
    use crate::Wanted;
    use crate::sheet::Sheet;

    const CANVAS: &str = "Student,ID,Section,Lab (7)\nPoints Possible,,,10\nA,1,S,";
    const BLACKBOARD: &str = "Username,Lab [Total Pts: 10 Score] |7\n1,";
    const MOODLE: &str = "Identifier,Maximum Grade,Last modified (grade),Status,Grade can be changed,Grade,Feedback comments\nParticipant 1,10,-,";

    /// The rows that are held, and the upload's text.
    fn upload(book: &str, share: f64, sent: &mut Sent, replace: bool) -> (Vec<Hold>, String) {
        let sheet = Sheet::parse(book.as_bytes()).unwrap();
        let gradebook = Gradebook::new(sheet, "csv".to_owned(), Wanted::default()).unwrap();
        let feedback = format!("<b>\n{share}");
        let returns = BTreeMap::from([("1".to_owned(), Return { share, feedback: &feedback })]);
        let replace = if replace { Replace::Everyone } else { Replace::Nobody };
        let upload = gradebook.upload(&returns, sent, replace).unwrap();
        assert_eq!(upload.students + upload.held.len(), 1);
        (
            upload.held.iter().map(|held| held.hold).collect(),
            String::from_utf8(upload.bytes).unwrap(),
        )
    }

    #[rstest]
    #[case(CANVAS, "", None)]
    #[case(CANVAS, "ex", Some(Hold::Excused))]
    #[case(CANVAS, "N/A", Some(Hold::Unassigned))]
    #[case(CANVAS, "0.00", Some(Hold::OthersMark))]
    #[case(BLACKBOARD, "Needs Grading", None)]
    #[case(BLACKBOARD, "Exempt", Some(Hold::UnknownText))]
    #[case(BLACKBOARD, "9", Some(Hold::OthersMark))]
    #[case(MOODLE, "Submitted for grading,Yes,,", None)]
    #[case(MOODLE, "Submitted for grading,No,,", Some(Hold::Locked))]
    #[case(MOODLE, "No submission - Extension granted until: Monday,Yes,,", Some(Hold::Extended))]
    #[case(MOODLE, "Submitted for grading,Yes,0.00,", Some(Hold::OthersMark))]
    fn nothing_is_erased(#[case] book: &str, #[case] rest: &str, #[case] hold: Option<Hold>) {
        let held = |replace| upload(&format!("{book}{rest}"), 1.0, &mut Sent::default(), replace).0;
        assert_eq!(held(false), Vec::from_iter(hold));
        assert_eq!(held(true), Vec::from_iter(hold.filter(|&hold| hold != Hold::OthersMark)));
    }

    #[test]
    fn only_our_own_mark_and_comment_are_updated() {
        let sent = &mut Sent::default();
        let mut row = |rest: &str, share| {
            let text = upload(&format!("{MOODLE},Yes,{rest}"), share, sent, false).1;
            text.lines().nth(1).map(String::from)
        };
        assert_eq!(row(",", 0.5).unwrap(), "Participant 1,-,5,<pre>&lt;b&gt;<br>0.5</pre>");
        assert_eq!(
            row("5.00,<pre>&lt;b&gt;<br />0.5</pre>", 0.8).unwrap(),
            "Participant 1,-,8,<pre>&lt;b&gt;<br>0.8</pre>"
        );
        assert_eq!(row("5.00,See me", 0.8).unwrap(), "Participant 1,-,8,See me");
        assert_eq!(row("6.00,", 0.8), None);
        // Once the 8 has been seen there, a 5 is somebody's own.
        assert!(row("8.00,", 0.8).is_some() && row("5.00,", 0.8).is_none());
    }

    #[rstest]
    #[case("Зайдите ко мне")]
    #[case("<p>请来找我</p>")]
    #[case("& see me")]
    #[case("<3 well done")]
    fn words_added_to_our_comment_stay(#[case] added: &str) {
        let sent = &mut Sent::default();
        upload(&format!("{MOODLE},Yes,,"), 0.5, sent, false);
        let comment = html("<b>\n0.5") + added;
        let (_, text) = upload(&format!("{MOODLE},Yes,5,{comment}"), 0.8, sent, false);
        assert!(text.ends_with(&format!(",8,{comment}\n")), "{text}");
    }

    #[rstest]
    #[case::blackboards_feedback(
        "Username,Last Name,Lab [Total Pts: 10 Score] |7,Grading Notes,Notes Format,Feedback to Learner,Feedback Format\n1,A,,mine,HTML,,",
        "Username,Lab [Total Pts: 10 Score] |7,Grading Notes,Notes Format,Feedback to Learner,Feedback Format\n1,10,mine,HTML,<pre>&lt;b&gt;<br>1</pre>,SMART_TEXT\n"
    )]
    #[case::no_computed_column(
        "Username,Labs [Total Pts: up to 50 Score] |6,Lab [Total Pts: 10 Score] |7\n1,,",
        "Username,Lab [Total Pts: 10 Score] |7\n1,10\n"
    )]
    #[case::split_names_from_excel(
        "sep=;\nLastName;FirstName;ID;Section;Lab (7);Current Score (2026)\nPoints Possible;;;;10;(read only)\nA;=B;1;S;;",
        "LastName;FirstName;ID;Section;Lab (7)\nPoints Possible;;;;10\nA;'=B;1;S;10\n"
    )]
    fn the_form_is_kept(#[case] book: &str, #[case] expected: &str) {
        assert_eq!(upload(book, 1.0, &mut Sent::default(), false).1, expected);
    }
}
