//! The student's own files, in `exercises/`.

use std::cmp::Reverse;

use anyhow::Result;
use grader::{Course, Grader, Report, Status};
use problem::Exercise;
use runner::{Sandbox, Source};

use super::backups::Backups;
use crate::console;

#[derive(Clone, PartialEq)]
pub struct OwnFile {
    pub exercise: &'static Exercise,
    pub source: Source,
    /// As it was saved, in whatever encoding.
    pub bytes: Vec<u8>,
}

impl OwnFile {
    pub fn read(course: &Course, exercise: &'static Exercise) -> Result<OwnFile> {
        let bytes = course.student_bytes(exercise)?;
        let source = Source::decode(&Course::exercise_file(exercise), &bytes);
        Ok(OwnFile { exercise, source, bytes })
    }
}

/// The grader that a plain `grade` uses.
pub fn grader(course: &Course) -> Result<Grader> {
    Ok(course.grader(Sandbox::Off, 0)?.cached_in(course.cache_folder()))
}

/// Those of the named exercises, or else all, in the suggested order.
pub fn files(course: &Course, named: &[&Exercise]) -> Result<Vec<OwnFile>> {
    let mut files = Vec::new();
    for exercise in course.chosen(named) {
        files.push(OwnFile::read(course, exercise)?);
    }
    files.sort_by_key(|file| problems::suggested_place(file.exercise.name));
    Ok(files)
}

/// Keeps a backup of the file too. If it is the template again, a note says where the backup is.
pub fn mark(course: &Course, grader: &Grader, file: &OwnFile) -> Report {
    let OwnFile { exercise, source, bytes } = file;
    let mut report = grader.grade(exercise, source);
    let backups = Backups { course, exercise, templates: grader.templates() };
    let earlier_work = if report.status == Status::NotStarted {
        backups.work_to_go_back_to(grader)
    } else {
        backups.keep_marked(grader, bytes, &report).map(|()| None)
    };
    match earlier_work {
        Ok(None) => {}
        Ok(Some(backup)) => report.notes.push(format!(
            "Your earlier work on {} is saved in {backup}. To get it back, copy it to {}.",
            exercise.name, source.label
        )),
        Err(error) => console::note(&format!("warning: no backup was made: {error:#}")),
    }
    report
}

pub fn mark_all(course: &Course, grader: &Grader, files: &[OwnFile]) -> Vec<Report> {
    grader::parallel_map(files, grader::cores(), |file| mark(course, grader, file))
}

/// Which exercise a student means when they name none: the one whose folder they are in; or else
/// the unfinished one that they saved last; or else the first that is not started.
pub fn current_exercise(course: &Course, grader: &Grader) -> Result<&'static Exercise> {
    let here = std::env::current_dir()?;
    let mut files = files(course, &[])?;
    for OwnFile { exercise, .. } in &files {
        if here.starts_with(course.root().join("exercises").join(exercise.name)) {
            return Ok(exercise);
        }
    }

    files.sort_by_cached_key(|OwnFile { exercise, source, .. }| {
        let path = course.root().join(Course::exercise_file(exercise));
        let saved = path.metadata().and_then(|file| file.modified()).ok();
        Reverse(if grader.templates().is_started(exercise, source) { saved } else { None })
    });
    let unfinished = files
        .iter()
        .find(|file| grader.grade(file.exercise, &file.source).status != Status::Passed);
    Ok(unfinished.unwrap_or(&files[0]).exercise)
}
