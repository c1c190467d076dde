//! What goes back to the LMS: the upload, and the feedback in bulk.

use std::collections::{BTreeMap, BTreeSet};
use std::io::{Cursor, Write};
use std::path::Path;

use anyhow::Result;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::Files;
use super::summary::section;
use crate::Gradebook;
use crate::lms::{Hold, Lms, Row, canvas, moodle};
use crate::mark::{self, Mark, MarkStatus};
use crate::marks::Marks;
use crate::naming::normalised;
use crate::paths::FEEDBACK_ZIP;
use crate::saved;
use crate::upload::{Replace, StudentResult, Upload};

pub struct Sending<'a> {
    pub gradebook: &'a Gradebook,
    /// Statuses that count as 0.
    pub as_zero: &'a [String],
    pub replace: Replace<'a>,
}

pub struct SendingSummary {
    pub summary: String,
    /// Each student who is not in the upload: the key, the name and why.
    pub left_out: Vec<[String; 3]>,
}

impl Sending<'_> {
    /// Adds to `files`, and to the folder's `uploads.csv`. `feedback` has each student's, in turn.
    pub fn send(
        &self,
        marks: &Marks,
        feedback: &[String],
        folder: &Path,
        files: &mut Files,
    ) -> Result<SendingSummary> {
        let Sending { gradebook, replace, .. } = *self;
        let as_zero = if marks.intake.is_doubtful { &[] } else { self.as_zero };
        let (mut results, mut unmarked) = (BTreeMap::new(), BTreeMap::new());
        for (own, feedback) in marks.by_student().zip(feedback) {
            let key = normalised(&own[0].student.key);
            if let Some(share) = mark::share(own, as_zero) {
                let student = own[0].student;
                let is_set =
                    |mark: &Mark| mark.by_hand.as_ref().is_some_and(|one| one.mark.is_some());
                let is_earned = student.has_handed_in() || own.iter().any(is_set);
                let has_attachment =
                    gradebook.lms == Lms::Canvas && student.feedback_name.is_some();
                results.insert(key, StudentResult { share, feedback, is_earned, has_attachment });
            } else {
                unmarked.insert(key, own);
            }
        }
        let mut log = saved::read_log(folder)?;
        let upload = gradebook.upload(&results, &mut log, replace)?;
        // Before the upload is written, so that nothing can be sent that is not in the log.
        saved::save_log(folder, &log)?;

        let mut left_out = Vec::new();
        for held in &upload.held {
            left_out.push([held.row.key.clone(), held.row.name.clone(), held.why()]);
            results.remove(&normalised(&held.row.key));
            unmarked.remove(&normalised(&held.row.key));
        }
        let mut summary = self.summary(&upload, folder);
        let rows = gradebook.layout.rows.iter();
        let unmarked: Vec<&[Mark]> =
            rows.filter_map(|row| unmarked.remove(&normalised(&row.key))).collect();
        if !unmarked.is_empty() {
            let is_missing = |mark: &Mark| mark.status() == MarkStatus::Missing;
            let would_help = as_zero.is_empty()
                && !marks.intake.is_doubtful
                && unmarked.iter().any(|own| own.iter().any(is_missing));
            let advice =
                if would_help { " To count missing work as 0, add --as-zero missing." } else { "" };
            let students = text::count(unmarked.len(), "student");
            summary +=
                &format!("\nLeft out for want of a mark in some exercise: {students}.{advice}\n");
        }
        for own in unmarked {
            let lacking = own.iter().filter(|mark| mark.score().is_none());
            let why =
                lacking.map(|mark| format!("{}: {}", mark.exercise.name, mark.status().name()));
            left_out.push([
                own[0].student.key.clone(),
                own[0].student.name.clone(),
                Vec::from_iter(why).join("; "),
            ]);
        }
        if gradebook.lms == Lms::Canvas {
            summary += &feedback_zip(marks, &results, &upload, folder, files)?;
        }
        files.insert(gradebook.upload_name(), upload.bytes);
        Ok(SendingSummary { summary, left_out })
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
        let held = upload.held.iter().map(|held| format!("{}: {}", held.row.key, held.why()));
        summary += &section("Left as they are in the gradebook", &Vec::from_iter(held));
        if upload.held.iter().any(|held| matches!(held.hold, Hold::OthersMark | Hold::SetBack)) {
            summary += "To upload over such marks, add --replace. With --student, that is for one student only.\n";
        }
        let keys = |rows: &[&Row]| Vec::from_iter(rows.iter().map(|row| row.key.clone()));
        if gradebook.lms == Lms::Moodle {
            summary += &section(moodle::ZEROS, &keys(&upload.zeros));
        }
        summary + &section("Comments that stay, in place of the feedback", &keys(&upload.commented))
    }
}

/// Of the students who are uploaded, and whose feedback Canvas is not known to have. Gives a
/// summary.
fn feedback_zip(
    marks: &Marks,
    results: &BTreeMap<String, StudentResult>,
    upload: &Upload,
    folder: &Path,
    files: &mut Files,
) -> Result<String> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    let attached = BTreeSet::from_iter(upload.attached.iter().map(|row| &row.key));
    let (students, mut unreached) = (attached.len(), Vec::new());
    for student in &marks.intake.students {
        let Some(result) = results.get(&normalised(&student.key)) else { continue };
        match &student.feedback_name {
            Some(name) if attached.contains(&student.key) => {
                zip.start_file(name, SimpleFileOptions::default())?;
                zip.write_all(result.feedback.as_bytes())?;
            }
            None if student.has_handed_in() => unreached.push(student.key.clone()),
            _ => {}
        }
    }
    let mut summary = String::new();
    if students > 0 {
        files.insert(FEEDBACK_ZIP.to_owned(), zip.finish()?.into_inner());
        let (path, students) = (folder.join(FEEDBACK_ZIP), text::count(students, "student"));
        summary = format!(
            "\n{} has the feedback of {students}. {}\n",
            path.display(),
            canvas::FEEDBACK_ADVICE
        );
    }
    Ok(summary
        + &section("No source file to attach feedback to, so send it from feedback/", &unreached))
}
