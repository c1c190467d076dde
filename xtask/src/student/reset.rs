//! `reset`

use anyhow::Result;
use grader::Course;
use problems::Exercise;

use super::backups;
use crate::console::{self, Exit};

#[derive(clap::Args)]
pub struct Args {
    /// The exercise to start again
    #[arg(value_parser = Exercise::named)]
    exercise: &'static Exercise,
}

pub fn run(course: &Course, args: &Args) -> Result<Exit> {
    let exercise = args.exercise;
    course.require(exercise)?;
    // The last marked file gets its number first, as the student's file may be newer.
    backups::earlier_work(course, exercise)?;
    let (file, templates) = (Course::exercise_file(exercise), course.templates()?);
    let path = course.root().join(&file);
    let backup = backups::replace_file(course, exercise, &path, templates.of(exercise))?;
    let kept = backup.map(|backup| format!(" Your work is saved in {backup}")).unwrap_or_default();
    console::print(&format!("{file} is the template again.{kept}\n"))?;
    Ok(Exit::Success)
}
