//! The command line: `cargo xtask`, or `gridwise` once installed.

mod console;
mod flags;
#[cfg_attr(not(feature = "instructor"), path = "on_demand.rs")]
mod instructor;
mod members;
mod student;

use std::process::ExitCode;

use anyhow::{Context, Result};
use clap::Parser;
use grader::Course;

use console::Exit;
use instructor::{check, grade_class, gradescope, handout, new};
use student::{cases, compare, grade, hint, reset, run, submit, watch};

/// In a handout, an instructor's commands still work, but the help does not list them.
const IS_HANDOUT: bool = !cfg!(feature = "instructor");

/// Algorithm exercises, and their grader.
#[derive(Parser)]
#[command(name = "gridwise", version)]
enum Command {
    /// Mark your solutions
    Grade(grade::Args),
    /// Print your solution's answer to each input in a file
    Run(run::Args),
    /// Mark your solutions again each time that you save
    Watch(watch::Args),
    /// Show what is wrong now, and give the next hint
    Hint(hint::Args),
    /// Start an exercise again from its template; your work is saved in .backups
    Reset(reset::Args),
    /// Write the files to hand in
    Submit(submit::Args),
    /// Compare a recursive solution with a non-recursive one
    #[command(hide = problems::EXERCISES.iter().all(|it| it.contest().is_none()))]
    Compare(compare::Args),
    /// Write the grader's tests to files, as NAME.in and NAME.ans
    Cases(cases::Args),
    /// Mark a whole class (for instructors)
    #[command(hide = IS_HANDOUT)]
    GradeClass(grade_class::Args),
    /// Build the students' workspace, without the references (for instructors)
    #[command(hide = IS_HANDOUT)]
    Handout(handout::Args),
    /// Build an autograder for Gradescope (for instructors)
    #[command(hide = IS_HANDOUT)]
    Gradescope(gradescope::Args),
    /// What that autograder runs
    #[command(hide = true)]
    Autograde(gradescope::AutogradeArgs),
    /// Start a new exercise (for authors)
    #[command(hide = IS_HANDOUT)]
    New(new::Args),
    /// Check the references, the templates and the gallery (for authors)
    #[command(hide = IS_HANDOUT)]
    Check(check::Args),
}

fn main() -> ExitCode {
    let exit = dispatch(Command::parse()).unwrap_or_else(|error| {
        console::note(&format!("error: {error:#}"));
        Exit::Fault
    });
    ExitCode::from(exit as u8)
}

fn dispatch(command: Command) -> Result<Exit> {
    let course = &Course::around(
        &std::env::current_dir()
            .context("the current folder no longer exists; go to your course folder")?,
    )?;
    #[cfg(not(feature = "instructor"))]
    if std::env::args_os().any(|word| word == "--sandbox") {
        return instructor::run_in_full(course);
    }
    // These only read the course, and may have no right to write in it.
    let is_for_instructors = matches!(command, Command::GradeClass(_) | Command::Autograde(_));
    if !is_for_instructors && let Err(error) = student::set_up(course) {
        console::note(&format!("warning: cannot set up your files: {error:#}"));
    }
    match command {
        Command::Grade(args) => grade::run(course, &args),
        Command::Run(args) => run::run(course, &args),
        Command::Watch(args) => watch::run(course, &args),
        Command::Hint(args) => hint::run(course, &args),
        Command::Reset(args) => reset::run(course, &args),
        Command::Submit(args) => submit::run(course, &args),
        Command::Compare(args) => compare::run(course, &args),
        Command::Cases(args) => cases::run(&args),
        Command::GradeClass(args) => grade_class::run(course, &args),
        Command::Handout(args) => handout::run(course, &args),
        Command::Gradescope(args) => gradescope::run(course, &args),
        Command::Autograde(args) => gradescope::autograde(course, &args),
        Command::New(args) => new::run(course, &args),
        Command::Check(args) => check::run(course, &args),
    }
}
