//! The fourth step: makes every result, in memory.

mod basis;
mod comparison;
mod feedback;
mod grades;
mod mistakes;
mod notices;
mod page;
mod per_student;
mod sending;
mod summary;
mod totals;

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::Result;

pub use sending::Sending;

use crate::load::LastRun;
use crate::marking::ClassMarks;
use crate::marking::mark::Mark;
use crate::naming::normalised;
use crate::paths::{ENTRIES, GRADES, MISTAKES, OVERRIDES, PREVIOUS_GRADES, RECORD, REPORT};
use crate::store::History;
use crate::upload::Log;
use mistakes::Mistakes;
use notices::Notices;
use totals::Totals;

/// Contents, by path in the folder.
pub type Files = BTreeMap<String, Vec<u8>>;

pub struct Results {
    pub files: Files,
    pub history: History,
    /// There is none without an upload.
    pub log: Option<Log>,
    pub summary: Summary,
}

/// What to print. The files that were put aside are known only once all is written.
pub struct Summary {
    start: String,
    end: String,
}

/// The summary is of the one `student`, if there is one. A `question` is what holds up the upload.
pub fn results(
    marks: &ClassMarks,
    mut last_run: LastRun,
    sending: Option<Sending>,
    folder: &Path,
    student: Option<&str>,
    question: Option<String>,
) -> Result<Results> {
    let moved = grades::moved(marks, last_run.grades.as_deref());
    let mut notices = Notices::of(marks, &mut last_run.history);
    let totals = Totals::of(marks, sending.as_ref());
    let mut feedback = Vec::new();
    for (own, total) in marks.by_student().zip(&totals.each) {
        feedback.push(feedback::text(own, total.as_deref(), totals.out_of));
    }

    let mut files = per_student::files(marks, &feedback);
    let mut sent = None;
    match sending {
        Some(sending) => {
            sent = Some(sending.send(marks, &feedback, folder, &mut last_run, &mut files)?)
        }
        None => notices.warnings.extend(outdated_upload(&last_run)),
    }
    let LastRun { history, grades, log, overrides_format, .. } = last_run;
    let left_out = sent.as_ref().map_or(&[][..], |sent| &sent.left_out);
    let mistakes = Mistakes::of(marks);
    let lists = page::Lists { moved: &moved, left_out, notices: &notices, mistakes: &mistakes };
    let report = page::report(marks, &totals, lists, &overrides_format)?;
    files.extend(comparison::files(marks)?);
    files.extend([
        (ENTRIES.to_owned(), grades::entries(marks)?),
        (RECORD.to_owned(), per_student::record(marks)?.into()),
        (REPORT.to_owned(), report.into()),
        (MISTAKES.to_owned(), pages::class::MISTAKES.showing(&mistakes)?.into()),
        (GRADES.to_owned(), grades::csv(marks)?),
    ]);
    if !moved.is_empty() {
        files.extend(grades.map(|grades| (PREVIOUS_GRADES.to_owned(), grades)));
    }

    let is_shown = |own: &[Mark]| {
        student.is_some_and(|key| normalised(key) == normalised(&own[0].student.key))
    };
    let mut start = match marks.by_student().position(is_shown) {
        Some(at) => feedback[at].clone(),
        None => summary::of_class(marks, &notices),
    };
    start += &summary::undecided_late_work(marks);
    start += &summary::moves(&moved);
    start.extend(sent.as_ref().map(|sent| sent.summary.as_str()));
    let mut end = summary::section("Warnings", &notices.warnings);
    end.extend(question.map(|question| format!("\n{question}")));
    end += &next_step(marks, folder);
    Ok(Results { files, history, log: sent.map(|_| log), summary: Summary { start, end } })
}

impl Summary {
    /// `rescued` has the paths of the copies that were kept of edited files.
    pub fn text(self, rescued: &[String]) -> String {
        let rescued = summary::section("Replaced or removed, with a copy kept", rescued);
        text::inert(&format!("{}{rescued}{}\n", self.start, self.end))
    }
}

fn next_step(marks: &ClassMarks, folder: &Path) -> String {
    let mut next = format!("\nNext: open {}.", folder.join(REPORT).display());
    if marks.all.iter().any(Mark::awaits_review) {
        let overrides = folder.join(OVERRIDES);
        next +=
            &format!(" Settle its review queue in {}, and run this again.", overrides.display());
    }
    next
}

/// An earlier release made no copy of the gradebook, so its upload cannot always be made again.
fn outdated_upload(last_run: &LastRun) -> Option<String> {
    let name =
        last_run.uploads.iter().find(|&&name| !last_run.history.written.contains_key(name))?;
    Some(format!(
        "{name} is from an earlier run, and may be out of date. Give --gradebook to renew it."
    ))
}
