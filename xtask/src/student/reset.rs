//! `reset`

use anyhow::Result;
use grader::Course;
use problem::Exercise;

use super::backups::Backups;
use crate::console::{self, Exit};

#[derive(clap::Args)]
pub struct Args {
    /// The exercise to start again
    #[arg(value_parser = crate::flags::exercise_named)]
    exercise: &'static Exercise,
}

pub fn run(course: &Course, args: &Args) -> Result<Exit> {
    let exercise = args.exercise;
    course.require(exercise)?;
    let (file, templates) = (Course::exercise_file(exercise), &course.templates()?);
    let backups = Backups { course, exercise, templates };
    // The last marked file gets its number first, as the student's file may be newer.
    let earlier = backups.earlier_work()?;
    let template = templates.of(exercise).as_bytes();
    let backup = backups.replace_file(&course.root().join(&file), template)?.or(earlier);
    let kept = backup.map(|backup| format!(" Your work is saved in {backup}")).unwrap_or_default();
    console::print(&format!("{file} is the template again.{kept}\n"))?;
    Ok(Exit::Success)
}
