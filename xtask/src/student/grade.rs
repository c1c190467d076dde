//! `grade`

use anyhow::{Result, ensure};
use grader::{Course, Report, Status, render};
use problem::Exercise;

use super::own_work::{self, OwnFile};
use super::reminders;
use crate::console::{self, Exit};
use crate::flags::Choice;

#[derive(clap::Args)]
pub struct Args {
    /// The exercises to mark [default: all]
    #[arg(value_name = "EXERCISE", value_parser = crate::flags::exercise_named)]
    exercises: Vec<&'static Exercise>,
    #[command(flatten)]
    choice: Choice,
    /// Chooses the random tests: another number gives other tests
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// How to write the report
    #[arg(long, value_enum, default_value_t = Format::Text)]
    format: Format,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    Text,
    Json,
    Junit,
    Gradescope,
}

pub fn run(course: &Course, args: &Args) -> Result<Exit> {
    ensure!(
        args.choice.file.is_none() || args.exercises.len() == 1,
        "name the one exercise that the file is for, for example `cargo xtask grade {} --file F`",
        course.exercises()[0].name
    );
    let exercises = course.chosen(&args.exercises);
    let mut grader = course
        .grader(args.choice.sandbox(course)?, args.seed)?
        .reproducing_with(args.choice.flags())
        .cached_in(course.cache_folder());
    // Students read Gradescope's results.
    if matches!(args.format, Format::Gradescope) {
        grader = grader.keeping_seed_secret();
    }
    let mut notes = Vec::new();
    let reports = if args.choice.is_own_work() {
        let files = exercises.iter().map(|exercise| OwnFile::read(course, exercise));
        let files = files.collect::<Result<Vec<_>>>()?;
        let reports = own_work::mark_all(course, &grader, &files);
        for (file, report) in files.iter().zip(&reports) {
            for reminder in reminders::all(course, &grader, file, report) {
                notes.push(format!("note: {}: {reminder}", report.name));
            }
        }
        reports
    } else {
        let mut files = Vec::new();
        for exercise in exercises {
            files.push((exercise, args.choice.source(course, exercise)?));
        }
        grader::parallel_map(&files, grader::cores(), |(exercise, source)| {
            grader.grade(exercise, source)
        })
    };
    console::print(&match args.format {
        Format::Text => render::terminal(&reports, None),
        Format::Json => render::json(&reports, args.seed),
        Format::Junit => render::junit(&reports),
        Format::Gradescope => render::gradescope(&reports, "", render::VISIBLE),
    })?;
    notes.iter().for_each(|note| console::note(note));
    let exit = |report: &Report| match report.status {
        Status::Passed => Exit::Success,
        Status::GraderError => Exit::Fault,
        _ => Exit::Failure,
    };
    Ok(reports.iter().map(exit).max().unwrap_or(Exit::Success))
}
