//! What a student should know before they go on: that a mark has fallen, or that the file to hand
//! in is out of date.

use std::fs;

use grader::{Course, Grader, Report, Status};

use super::backups::Backups;
use super::own_work::OwnFile;

pub const SUBMISSION: &str = "submission";

/// Both of them, where they apply.
pub fn all(course: &Course, grader: &Grader, file: &OwnFile, report: &Report) -> Vec<String> {
    fallen_mark(course, grader, file, report)
        .into_iter()
        .chain(old_submission(course, file, report))
        .collect()
}

pub fn fallen_mark(
    course: &Course,
    grader: &Grader,
    file: &OwnFile,
    report: &Report,
) -> Option<String> {
    let backups = Backups { course, exercise: file.exercise, templates: grader.templates() };
    // Marking has warned already of a backup that cannot be read.
    let (best, score) = backups.better_than(grader, report).ok()??;
    Some(format!("Your mark has fallen. {best} gets {score}."))
}

fn old_submission(course: &Course, file: &OwnFile, report: &Report) -> Option<String> {
    let ending = format!("_{}.rs", file.exercise.suffix);
    let mut written = grader::files_under(&course.root().join(SUBMISSION));
    written.retain(|path| path.to_string_lossy().ends_with(&ending));
    let is_current = written.iter().any(|path| fs::read(path).is_ok_and(|it| it == file.bytes));
    if written.is_empty() || is_current || report.status == Status::NotStarted {
        return None;
    }
    Some(format!("{SUBMISSION}/ is older than your code. Run `cargo xtask submit` again."))
}
