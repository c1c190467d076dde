//! `grade-class`

use std::num::NonZero;
use std::path::PathBuf;

use anyhow::{Context, Result};
use classroom::{Moment, Options, Plan, UNMARKED};
use grader::Course;
use problems::Exercise;
use runner::Sandbox;

use crate::console::{self, Exit};

const UNCONFINED: &str = "every submission runs with your own rights: it can read, change and send your files, the references and the other submissions";

#[derive(clap::Args)]
pub struct Args {
    /// Zips or folders from Blackboard, Canvas or Moodle, or plain ones. They add to the files
    /// in DIR/received
    #[arg(value_name = "DOWNLOAD")]
    downloads: Vec<PathBuf>,
    /// The assignment's folder. Give the same one to resume or to mark again; it keeps the settings
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
    /// The gradebook, as downloaded. It gives the roster, and the form of the upload
    #[arg(long, value_name = "F")]
    gradebook: Option<PathBuf>,
    /// The gradebook's column, by title or id
    #[arg(long, value_name = "TITLE")]
    column: Option<String>,
    /// What the column is out of, where the gradebook does not say
    #[arg(long, value_name = "N")]
    points: Option<NonZero<u32>>,
    /// Upload work with these statuses as 0, in place of leaving the student out
    #[arg(long, value_name = "STATUS", value_delimiter = ',', value_parser = UNMARKED)]
    as_zero: Vec<String>,
    /// The assigned exercises. With --student, the one that their file is for [default: those in the download]
    #[arg(long = "exercise", value_name = "EXERCISE", value_delimiter = ',', value_parser = Exercise::named)]
    exercises: Vec<&'static Exercise>,
    /// The seed of the random cases. Choose your own, and keep it from the students [default: 0]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// The deadline, as in "2026-10-05 23:59". Late work loses points only under a [late] rule in
    /// DIR/assignment.toml
    #[arg(long, value_name = "TIME")]
    due: Option<Moment>,
    /// Mark this student afresh, and show their feedback. Of a download, take only their files
    #[arg(long, value_name = "KEY")]
    student: Option<String>,
    /// This once, upload over marks in the gradebook that were not uploaded from DIR. With
    /// --student, only over theirs
    #[arg(long)]
    replace: bool,
    /// How many files to mark at once [default: one for each core]
    #[arg(long, value_name = "N")]
    jobs: Option<NonZero<usize>>,
    /// Show whose each file is, and compile and write nothing
    #[arg(long)]
    dry_run: bool,
    /// Run the submissions unconfined, with your own rights
    #[arg(long)]
    no_sandbox: bool,
}

pub fn run(course: &Course, args: &Args) -> Result<Exit> {
    let options = Options {
        downloads: args.downloads.clone(),
        out: args.out.clone(),
        exercises: args.exercises.clone(),
        seed: args.seed,
        gradebook: args.gradebook.clone(),
        column: args.column.clone(),
        points: args.points.map(|points| points.get().into()),
        due: args.due,
        as_zero: args.as_zero.clone(),
        student: args.student.clone(),
        replace: args.replace,
    };
    let plan = Plan::new(course, &options)?;
    if args.dry_run {
        console::print(&plan.listing()?)?;
    }
    console::note(&plan.summary());
    if args.dry_run {
        return Ok(Exit::Success);
    }

    let sandbox = if args.no_sandbox { Sandbox::Off } else { Sandbox::Full };
    runner::check_sandbox(sandbox).with_context(|| {
        format!("submissions cannot be confined here. Use Linux, or add --no-sandbox, with which {UNCONFINED}. The cause")
    })?;
    if args.no_sandbox {
        console::note(&format!("warning: with --no-sandbox, {UNCONFINED}."));
    }
    let jobs = args.jobs.map_or_else(grader::cores, NonZero::get);
    let progress = |done, total| console::progress("Marking", done, total);
    let (summary, has_grader_error) =
        plan.run(|| course.grader(sandbox, plan.seed()), jobs, progress)?;
    console::print(&summary)?;
    Ok(if has_grader_error { Exit::Fault } else { Exit::Success })
}
