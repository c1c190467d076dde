//! `grade-class`

use std::num::NonZero;

use anyhow::{Context, Result};
use classroom::{Options, Plan};
use grader::Course;
use runner::Sandbox;

use crate::console::{self, Exit};

const UNCONFINED: &str = "a submission runs with your own rights if all that it calls is on a list of harmless things, and any other goes to review";

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    options: Options,
    /// How many files to mark at once [default: one for each core]
    #[arg(long, value_name = "N")]
    jobs: Option<NonZero<usize>>,
    /// Show whose each file is, and compile and write nothing
    #[arg(long)]
    dry_run: bool,
    /// Use no sandbox. A submission then runs only if all that it calls is harmless
    #[arg(long)]
    no_sandbox: bool,
}

pub fn run(course: &Course, args: &Args) -> Result<Exit> {
    let plan = Plan::new(course, &args.options)?;
    if args.dry_run {
        console::print(&plan.listing()?)?;
    }
    console::note(&plan.summary());
    if args.dry_run {
        return Ok(Exit::Success);
    }

    let sandbox = if args.no_sandbox { Sandbox::HarmlessOnly } else { Sandbox::Full };
    runner::check_sandbox(sandbox).with_context(|| {
        format!("submissions cannot be confined here. Use Linux, or add --no-sandbox, with which {UNCONFINED}. The cause")
    })?;
    if args.no_sandbox {
        console::note(&format!("warning: with --no-sandbox, {UNCONFINED}."));
    }
    let jobs = args.jobs.map_or_else(grader::cores, NonZero::get);
    let progress = |done, total| console::progress("Marking", done, total);
    let (summary, has_grader_error) =
        plan.run(|seed| course.grader(sandbox, seed), jobs, progress)?;
    console::print(&summary)?;
    Ok(if has_grader_error { Exit::Fault } else { Exit::Success })
}
