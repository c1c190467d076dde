//! `cases`

use std::path::PathBuf;

use anyhow::Result;
use grader::write_file;
use problem::Exercise;

use crate::console::{self, Exit};

#[derive(clap::Args)]
pub struct Args {
    /// The exercise whose tests you want
    #[arg(value_parser = crate::flags::exercise_named)]
    exercise: &'static Exercise,
    /// The folder to write them in
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
    /// Chooses the random tests: another number gives other tests
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
}

pub fn run(args: &Args) -> Result<Exit> {
    let (problem, suite) = (args.exercise.problem, args.exercise.suite(args.seed));
    for (name, case) in suite.named_cases() {
        write_file(&args.out.join(format!("{name}.in")), problem.write(&case.input))?;
        write_file(&args.out.join(format!("{name}.ans")), problem.show(&case.expected) + "\n")?;
    }
    console::note(&format!(
        "Wrote {} to {}",
        text::count(suite.named_cases().count(), "test"),
        args.out.display()
    ));
    Ok(Exit::Success)
}
