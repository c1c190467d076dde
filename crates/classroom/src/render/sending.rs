//! What goes back to the LMS: the upload, and the feedback in bulk.

use std::collections::{BTreeMap, BTreeSet};
use std::io::{Cursor, Write};
use std::path::Path;

use anyhow::Result;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::summary::{section, whole_section};
use super::{Files, basis};
use crate::Gradebook;
use crate::lms::{Hold, Lms, Row, canvas, moodle};
use crate::load::LastRun;
use crate::marking::ClassMarks;
use crate::marking::mark::{self, Mark, MarkStatus};
use crate::matching::Student;
use crate::naming::normalised;
use crate::paths::{CHANGED_FEEDBACK_ZIP, FEEDBACK_ZIP};
use crate::store::{Assignment, Record};
use crate::upload::{Replace, StudentResult, Upload};

/// By normalised key.
type Results<'a> = BTreeMap<String, StudentResult<'a>>;

pub struct Sending<'a> {
    pub gradebook: &'a Gradebook,
    pub assignment: &'a Assignment,
    pub replace: Replace<'a>,
    /// Whether this run's flags change how the whole class is marked.
    pub has_new_settings: bool,
}

pub struct SendingSummary {
    pub summary: String,
    pub left_out: Vec<LeftOut>,
}

/// A student who is not in the upload.
pub struct LeftOut {
    pub key: String,
    pub name: String,
    pub why: String,
}

impl Sending<'_> {
    /// Adds to `files`, and to the log. `feedback` has each student's, in turn.
    pub fn send(
        &self,
        marks: &ClassMarks,
        feedback: &[String],
        folder: &Path,
        last_run: &mut LastRun,
        files: &mut Files,
    ) -> Result<SendingSummary> {
        let gradebook = self.gradebook;
        let results = self.results(marks, feedback, &last_run.record);
        let upload = gradebook.upload(&results, &mut last_run.log, self.replace)?;

        let left_out = self.left_out(marks, &results, &upload);
        let mut summary = self.summary(&upload, folder);
        files.insert(gradebook.upload_name(), upload.bytes.clone());
        if gradebook.lms == Lms::Canvas {
            summary +=
                &feedback_zip(marks, &results, &upload.attached, folder, FEEDBACK_ZIP, files)?;
            summary += &unreached(marks, &results, &upload);
        }
        if !upload.changed.is_empty() {
            files.insert(gradebook.changes_name(), upload.changes.clone());
            summary += &self.about_changes(&upload, folder);
            let mut attached = upload.attached.clone();
            attached.retain(|row| upload.changed.iter().any(|changed| changed.key == row.key));
            summary +=
                &feedback_zip(marks, &results, &attached, folder, CHANGED_FEEDBACK_ZIP, files)?;
        }
        summary += &self.about_left_out(marks, &left_out, &upload);
        Ok(SendingSummary { summary, left_out })
    }

    /// One student's total, as the gradebook should have it.
    pub fn total(&self, marks: &ClassMarks, own: &[Mark]) -> Option<String> {
        Some(self.gradebook.mark(self.share(marks, own)?))
    }

    fn share(&self, marks: &ClassMarks, own: &[Mark]) -> Option<f64> {
        let as_zero = if marks.matched.is_doubtful { &[][..] } else { &self.assignment.as_zero };
        mark::share(own, as_zero)
    }

    /// Of the students who have a total, by normalised key.
    fn results<'f>(
        &self,
        marks: &ClassMarks,
        feedback: &'f [String],
        record: &Record,
    ) -> Results<'f> {
        let recorded: BTreeMap<_, _> =
            record.marks.iter().map(|old| ((&*old.student, &*old.exercise), old)).collect();
        let is_as_recorded = |mark: &Mark| {
            let old = recorded.get(&(&mark.student.key, mark.exercise.name));
            old.is_none_or(|old| basis::is_as_recorded(mark, old))
        };

        let mut results = Results::new();
        for (own, feedback) in marks.by_student().zip(feedback) {
            let Some(share) = self.share(marks, own) else { continue };
            let student = own[0].student;
            let result = StudentResult {
                share,
                feedback,
                is_earned: student.has_handed_in() || own.iter().any(Mark::is_set_by_hand),
                has_attachment: self.gradebook.lms == Lms::Canvas
                    && student.feedback_name.is_some(),
                basis: basis::hash(own, marks.grader, self.assignment, self.gradebook.points),
                is_as_recorded: !self.has_new_settings && own.iter().all(is_as_recorded),
            };
            results.insert(normalised(&student.key), result);
        }
        results
    }

    fn left_out(&self, marks: &ClassMarks, results: &Results, upload: &Upload) -> Vec<LeftOut> {
        let listed = BTreeSet::from_iter(self.gradebook.layout.rows.iter().map(|row| &row.key));
        let held = BTreeMap::from_iter(upload.held.iter().map(|held| (&held.row.key, held)));
        let mut left_out = Vec::new();
        for own in marks.by_student() {
            let Student { key, name, .. } = own[0].student;
            let mut reasons = Vec::new();
            if let Some(held) = held.get(key) {
                reasons.push(held.why());
            } else if !listed.contains(key) {
                reasons.push("not in the gradebook".to_owned());
            } else if !results.contains_key(&normalised(key)) {
                for mark in own {
                    if mark.score().is_none() {
                        reasons.push(format!("{}: {}", mark.exercise.name, mark.status().name()));
                    } else if mark.is_only_late() {
                        reasons.push(format!("{}: only late work", mark.exercise.name));
                    }
                }
            }
            if !reasons.is_empty() {
                left_out.push(LeftOut {
                    key: key.clone(),
                    name: name.clone(),
                    why: reasons.join("; "),
                });
            }
        }
        left_out
    }

    fn summary(&self, upload: &Upload, folder: &Path) -> String {
        let gradebook = self.gradebook;
        let mut summary = format!(
            "\n{} has {} of {} students, in {}{}.\n",
            folder.join(gradebook.upload_name()).display(),
            upload.students,
            gradebook.layout.rows.len(),
            gradebook.target(),
            if gradebook.layout.comments.is_some() { ", with their feedback" } else { "" },
        );
        if upload.unchanged > 0 {
            let students = text::count(upload.unchanged, "student");
            summary += &format!("The gradebook is up to date for {students}.\n");
        }
        summary += match upload.students {
            0 => "There is no mark to upload.",
            _ => gradebook.lms.advice().upload,
        };
        summary += "\n";
        if gradebook.lms == Lms::Moodle {
            summary += &section(moodle::ZEROS, &keys(&upload.zeros));
        }
        summary += &whole_section(canvas::OVER_PENALISED, &keys(&upload.over_penalised));
        summary + &section("Comments that stay, in place of the feedback", &keys(&upload.commented))
    }

    fn about_changes(&self, upload: &Upload, folder: &Path) -> String {
        let mut about = format!(
            "\nIf you have uploaded already, upload {} instead. It has only the {} whose mark has moved since, so it undoes no mark that you changed by hand.\n",
            folder.join(self.gradebook.changes_name()).display(),
            text::count(upload.changed.len(), "student")
        );
        if self.gradebook.lms == Lms::Moodle {
            about += moodle::CHANGES;
        }
        about
    }

    fn about_left_out(&self, marks: &ClassMarks, left_out: &[LeftOut], upload: &Upload) -> String {
        let line = |LeftOut { key, name, why }: &LeftOut| {
            if name == key { format!("{key}: {why}") } else { format!("{key}: {why} [{name}]") }
        };
        let mut about =
            whole_section("Left out of the upload", &Vec::from_iter(left_out.iter().map(line)));
        let holds = |hold| upload.held.iter().any(|held| held.hold == hold);
        if holds(Hold::OthersMark) || holds(Hold::SetBack) {
            about += "To upload over a mark in the gradebook, add --replace. With --student, that is for one student only.\n";
        }
        if holds(Hold::Lowered) {
            about += "To send a lower mark, run this with --student KEY --replace.\n";
        }
        let is_missing = marks.all.iter().any(|mark| mark.status() == MarkStatus::Missing);
        if is_missing && self.assignment.as_zero.is_empty() && !marks.matched.is_doubtful {
            about += "To count missing work as 0, add --as-zero missing.\n";
        }
        about
    }
}

fn keys(rows: &[&Row]) -> Vec<String> {
    rows.iter().map(|row| row.key.clone()).collect()
}

/// Adds a zip of these students' feedback for Canvas, if there are any. Gives a summary.
fn feedback_zip(
    marks: &ClassMarks,
    results: &Results,
    rows: &[&Row],
    folder: &Path,
    name: &str,
    files: &mut Files,
) -> Result<String> {
    if rows.is_empty() {
        return Ok(String::new());
    }
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    let keys = BTreeSet::from_iter(keys(rows));
    for student in marks.matched.students.iter().filter(|student| keys.contains(&student.key)) {
        let entry = student.feedback_name.as_ref().expect("the feedback is an attachment");
        zip.start_file(entry, SimpleFileOptions::default())?;
        zip.write_all(results[&normalised(&student.key)].feedback.as_bytes())?;
    }
    files.insert(name.to_owned(), zip.finish()?.into_inner());
    let (path, students) = (folder.join(name), text::count(rows.len(), "student"));
    Ok(format!("{} has the feedback of {students}. {}\n", path.display(), canvas::FEEDBACK_ADVICE))
}

/// The students whose feedback Canvas cannot take.
fn unreached(marks: &ClassMarks, results: &Results, upload: &Upload) -> String {
    let held = BTreeSet::from_iter(upload.held.iter().map(|held| &held.row.key));
    let mut keys = Vec::new();
    for student in &marks.matched.students {
        let is_sent =
            results.contains_key(&normalised(&student.key)) && !held.contains(&student.key);
        if is_sent && student.feedback_name.is_none() && student.has_handed_in() {
            keys.push(student.key.clone());
        }
    }
    section("No source file to attach feedback to, so send it from feedback/", &keys)
}
