//! `gradescope`, and the `autograde` that its script runs.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use classroom::Pick;
use grader::{Course, Status, render};
use problems::Exercise;
use runner::Sandbox;

use super::handout;
use crate::console::{self, Exit};
use crate::flags::output_named;

#[derive(clap::Args)]
pub struct Args {
    #[arg(long, value_name = "FILE.zip", value_parser = output_named(".zip"))]
    out: PathBuf,
    #[command(flatten)]
    assignment: Assignment,
}

#[derive(clap::Args)]
pub struct AutogradeArgs {
    submission: PathBuf,
    #[command(flatten)]
    assignment: Assignment,
}

#[derive(clap::Args)]
struct Assignment {
    /// The assigned exercises [default: all]
    #[arg(long = "exercise", value_name = "EXERCISE", value_delimiter = ',', value_parser = Exercise::named)]
    exercises: Vec<&'static Exercise>,
    /// The seed of the random cases
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
}

pub fn run(course: &Course, Args { out, assignment }: &Args) -> Result<Exit> {
    let exercises = Exercise::chosen(&assignment.exercises);
    let names: Vec<&str> = exercises.iter().map(|exercise| exercise.name).collect();
    let points = course.rubric()?.total() as usize * exercises.len();

    let mut contents = handout::workspace(course)?;
    let setup = include_str!("../../templates/setup.sh")
        .replace("{{rust}}", env!("CARGO_PKG_RUST_VERSION"));
    let script = include_str!("../../templates/run_autograder.sh")
        .replace("{{seed}}", &assignment.seed.to_string())
        .replace("{{exercises}}", &names.join(","));
    contents.insert("setup.sh".to_owned(), setup.into());
    contents.insert("run_autograder".to_owned(), script.into());
    handout::write_zip(out, &contents)?;
    console::print(&text::inert(&format!(
        "Wrote {}. Upload it as the autograder of an assignment worth {points} points.\n",
        out.display()
    )))?;
    Ok(Exit::Success)
}

/// Prints a `results.json`. A fault of the grader's is an error, never a score.
pub fn autograde(
    course: &Course,
    AutogradeArgs { submission, assignment }: &AutogradeArgs,
) -> Result<Exit> {
    let grader = course.grader(Sandbox::Container, assignment.seed)?;
    grader.prove_toolchain()?;
    let exercises = Exercise::chosen(&assignment.exercises);
    let (mut reports, mut notes) = (Vec::new(), String::new());
    for (exercise, pick) in exercises.iter().zip(classroom::one_submission(submission, &exercises)?)
    {
        let advice = format!("Hand in one file named Last_First_{}.rs.", exercise.suffix);
        let note = match pick {
            Pick::File(file) => {
                let report = grader.grade(exercise, &file.source);
                ensure!(report.status != Status::GraderError, report.message.unwrap_or_default());
                reports.push(report);
                format!("marked {}", text::one_line(&file.entry, 200))
            }
            Pick::Review(reason) => format!("not marked: {reason}. {advice}"),
            Pick::Missing => format!("no file was found. {advice}"),
        };
        notes += &format!("{}: {note}\n", exercise.name);
    }
    console::print(&render::gradescope(&reports, &(notes + "\n")))?;
    Ok(Exit::Success)
}
