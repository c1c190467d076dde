//! What goes back to the LMS: the upload, and the feedback in bulk.

use std::collections::BTreeMap;
use std::io::{Cursor, Write};
use std::path::Path;

use anyhow::Result;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::Files;
use super::summary::section;
use crate::Gradebook;
use crate::lms::{Hold, Lms, canvas};
use crate::marks::{self, Mark, Marks, Outcome};
use crate::naming::folded;
use crate::upload::{Replace, Return, Sent, Upload};

const FEEDBACK_ZIP: &str = "feedback.zip";

pub struct Sending<'a> {
    pub gradebook: &'a Gradebook,
    /// Statuses that count as 0.
    pub as_zero: &'a [String],
    pub replace: Replace<'a>,
}

pub struct Account {
    pub summary: String,
    /// Each student who is not in the upload: the key, the name and why.
    pub left_out: Vec<[String; 3]>,
}

impl Sending<'_> {
    /// Adds to `files` and to `sent`. `feedback` has each student's, in turn.
    pub fn send(
        &self,
        marks: &Marks,
        feedback: &[String],
        sent: &mut Sent,
        folder: &Path,
        files: &mut Files,
    ) -> Result<Account> {
        let Sending { gradebook, replace, .. } = *self;
        let as_zero = if marks.intake.is_doubtful { &[] } else { self.as_zero };
        let (mut returns, mut unmarked) = (BTreeMap::new(), BTreeMap::new());
        for (own, feedback) in marks.by_student().zip(feedback) {
            let key = folded(&own[0].student.key);
            if let Some(share) = marks::share(own, as_zero) {
                returns.insert(key, Return { share, feedback });
            } else {
                unmarked.insert(key, own);
            }
        }
        let upload = gradebook.upload(&returns, sent, replace)?;

        let mut left_out = Vec::new();
        for held in &upload.held {
            left_out.push([held.row.key.clone(), held.row.name.clone(), held.why()]);
            returns.remove(&folded(&held.row.key));
            unmarked.remove(&folded(&held.row.key));
        }
        let mut summary = self.summary(&upload, folder);
        let rows = gradebook.layout.rows.iter();
        let unmarked: Vec<&[Mark]> =
            rows.filter_map(|row| unmarked.remove(&folded(&row.key))).collect();
        if !unmarked.is_empty() {
            let is_missing = |mark: &Mark| mark.outcome() == Outcome::Missing;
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
                lacking.map(|mark| format!("{}: {}", mark.exercise.name, mark.outcome().name()));
            left_out.push([
                own[0].student.key.clone(),
                own[0].student.name.clone(),
                Vec::from_iter(why).join("; "),
            ]);
        }
        if gradebook.lms == Lms::Canvas {
            summary += &feedback_zip(marks, &returns, folder, files)?;
        }
        files.insert(gradebook.upload_name(), upload.bytes);
        Ok(Account { summary, left_out })
    }

    fn summary(&self, upload: &Upload, folder: &Path) -> String {
        let gradebook = self.gradebook;
        let mut summary = format!(
            "\n{} has {} of {} students, in {}{}.\n{}\n",
            folder.join(gradebook.upload_name()).display(),
            upload.students,
            gradebook.layout.rows.len(),
            gradebook.target(),
            if gradebook.layout.comments.is_some() { ", with their feedback" } else { "" },
            gradebook.lms.advice().upload
        );
        let held = upload.held.iter().map(|held| format!("{}: {}", held.row.key, held.why()));
        summary += &section("Left as they are in the gradebook", &Vec::from_iter(held));
        if upload.held.iter().any(|held| held.hold == Hold::OthersMark) {
            summary += "To upload over marks that were not uploaded from here, add --replace.\n";
        }
        let commented = Vec::from_iter(upload.commented.iter().map(|row| row.key.clone()));
        summary + &section("Comments that stay, in place of the feedback", &commented)
    }
}

/// Of the students who are uploaded. Gives a summary.
fn feedback_zip(
    marks: &Marks,
    returns: &BTreeMap<String, Return>,
    folder: &Path,
    files: &mut Files,
) -> Result<String> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    let (mut students, mut unreached) = (0, Vec::new());
    for own in marks.by_student() {
        let student = own[0].student;
        let Some(returned) = returns.get(&folded(&student.key)) else { continue };
        if let Some(name) = &student.feedback_name {
            zip.start_file(name, SimpleFileOptions::default())?;
            zip.write_all(returned.feedback.as_bytes())?;
            students += 1;
        } else if own.iter().any(|mark| mark.own_outcome() != Outcome::Missing) {
            unreached.push(student.key.clone());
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
