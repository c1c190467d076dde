//! `grade-class`

use std::num::NonZero;
use std::path::PathBuf;

use anyhow::{Context, Result};
use classroom::{Folder, Gradebook, Intake, Marks, UNMARKED, Wanted};
use grader::Course;
use problems::Exercise;
use runner::Sandbox;

use crate::console::{self, Exit};

const UNCONFINED: &str = "every submission runs with your own rights: it can read, change and send your files, the references and the other submissions";

#[derive(clap::Args)]
pub struct Args {
    /// Zips or folders from Blackboard, Canvas or Moodle, or plain ones
    #[arg(value_name = "DOWNLOAD", required = true)]
    downloads: Vec<PathBuf>,
    /// The folder for the results. Give the same one to resume, or to mark again
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
    /// The gradebook, as downloaded. It gives the roster, and the form of the upload
    #[arg(long, value_name = "F")]
    gradebook: Option<PathBuf>,
    /// The gradebook's column, by title or id
    #[arg(long, value_name = "TITLE", requires = "gradebook")]
    column: Option<String>,
    /// What the column is out of, where the gradebook does not say
    #[arg(long, value_name = "N", requires = "gradebook")]
    points: Option<NonZero<u32>>,
    /// Upload work with these statuses as 0, in place of leaving the student out
    #[arg(long, value_name = "STATUS", value_delimiter = ',', value_parser = UNMARKED, requires = "gradebook")]
    as_zero: Vec<String>,
    /// The assigned exercises [default: those in the download]
    #[arg(long = "exercise", value_name = "EXERCISE", value_delimiter = ',', value_parser = Exercise::named)]
    exercises: Vec<&'static Exercise>,
    /// The seed of the random cases
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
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
    let wanted = Wanted {
        column: args.column.as_deref(),
        points: args.points.map(|points| points.get().into()),
    };
    let gradebook =
        args.gradebook.as_ref().map(|path| Gradebook::read(path, wanted)).transpose()?;
    let intake = Intake::read(&args.downloads, &args.out, gradebook.as_ref(), &args.exercises)?;
    if args.dry_run {
        console::print(&intake.listing())?;
    }
    console::note(&intake.summary());
    intake.warnings.iter().for_each(|warning| console::note(&format!("warning: {warning}")));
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
    let grader = course.grader(sandbox, args.seed)?;
    let folder = Folder::open(&args.out)?;
    let grader = grader.cached_in(folder.results());
    let overrides = folder.overrides(&intake, grader.rubric().total())?;
    let jobs = args.jobs.map_or_else(grader::cores, NonZero::get);
    let marks = Marks::grade(&intake, &grader, &overrides, jobs, |done, total| {
        console::progress("Marking", done, total)
    })?;
    console::print(&folder.write(&marks, gradebook.as_ref(), &args.as_zero)?)?;
    Ok(if marks.has_grader_error() { Exit::Fault } else { Exit::Success })
}
