//! The student's own files, in `exercises/`.

use std::cmp::Reverse;

use anyhow::Result;
use grader::{Course, Grader, Report, Status};
use problems::Exercise;
use runner::{Sandbox, Source};

use super::backups;
use crate::console;

pub type OwnFiles = Vec<(&'static Exercise, Source)>;

/// The grader that a plain `grade` uses.
pub fn grader(course: &Course) -> Result<Grader> {
    Ok(course.grader(Sandbox::Off, 0)?.cached_in(course.cache_folder()))
}

/// In the suggested order.
pub fn files(course: &Course) -> Result<OwnFiles> {
    let mut files = Vec::new();
    for exercise in course.exercises() {
        files.push((exercise, course.student_source(exercise)?));
    }
    files.sort_by_key(|(exercise, _)| problems::suggested_place(exercise.name));
    Ok(files)
}

/// Keeps a backup of the file too. If it is the template again, a note says where the backup is.
pub fn mark(course: &Course, grader: &Grader, exercise: &Exercise, source: &Source) -> Report {
    let earlier_work = if grader.templates().is_started(exercise, source) {
        backups::keep_marked(course, exercise, source).map(|()| None)
    } else {
        backups::earlier_work(course, exercise)
    };
    let mut report = grader.grade(exercise, source);
    match earlier_work {
        Ok(None) => {}
        Ok(Some(backup)) => report.notes.push(format!(
            "Your earlier work on {} is saved in {backup}. To get it back, copy that file to {}.",
            exercise.name, source.label
        )),
        Err(error) => console::note(&format!("warning: no backup was made: {error:#}")),
    }
    report
}

pub fn mark_all(course: &Course, grader: &Grader, files: &OwnFiles) -> Vec<Report> {
    grader::parallel_map(files, grader::cores(), |(exercise, source)| {
        mark(course, grader, exercise, source)
    })
}

/// Which exercise a student means when they name none: the one whose folder they are in; or else
/// the unfinished one that they saved last; or else the first that is not started.
pub fn current_exercise(course: &Course, grader: &Grader) -> Result<&'static Exercise> {
    let here = std::env::current_dir()?;
    let mut files = files(course)?;
    for (exercise, _) in &files {
        if here.starts_with(course.root().join("exercises").join(exercise.name)) {
            return Ok(exercise);
        }
    }

    files.sort_by_cached_key(|(exercise, source)| {
        let path = course.root().join(Course::exercise_file(exercise));
        let saved = path.metadata().and_then(|file| file.modified()).ok();
        Reverse(if grader.templates().is_started(exercise, source) { saved } else { None })
    });
    let unfinished = files
        .iter()
        .find(|(exercise, source)| grader.grade(exercise, source).status != Status::Passed);
    Ok(unfinished.unwrap_or(&files[0]).0)
}
