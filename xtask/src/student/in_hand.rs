//! Which exercise a student means when they name none.

use std::cmp::Reverse;

use anyhow::Result;
use grader::{Course, Grader, Status};
use problems::Exercise;

use super::grade::student_files;

/// The one whose folder they are in; or else the unfinished one that they saved last; or else
/// the first that is not started.
pub fn exercise_in_hand(course: &Course, grader: &Grader) -> Result<&'static Exercise> {
    let here = std::env::current_dir()?;
    let mut files = student_files(course)?;
    for (exercise, _) in &files {
        if here.starts_with(course.root().join("exercises").join(exercise.name)) {
            return Ok(exercise);
        }
    }

    files.sort_by_cached_key(|(exercise, source)| {
        let path = course.root().join(Course::exercise_file(exercise));
        let saved = path.metadata().and_then(|file| file.modified()).ok();
        Reverse(saved.filter(|_| grader.templates().is_started(exercise, source)))
    });
    let unfinished = files
        .iter()
        .find(|(exercise, source)| grader.grade(exercise, source).status != Status::Passed);
    Ok(unfinished.unwrap_or(&files[0]).0)
}
