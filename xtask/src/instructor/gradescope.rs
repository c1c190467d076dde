//! `gradescope`, and the `autograde` that its script runs.

use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use classroom::Pick;
use grader::{Course, Report, Status, render};
use problem::Exercise;
use runner::{Sandbox, Source};
use zip::ZipArchive;

use super::handout;
use crate::console::{self, Exit};
use crate::flags::output_named;

/// Above what the compiler may take for one file, which is more than a solution may.
const MEMORY: &str = "3 GB";

#[derive(clap::Args)]
pub struct Args {
    /// The zip to write
    #[arg(long, value_name = "FILE.zip", value_parser = output_named(".zip"))]
    out: PathBuf,
    #[command(flatten)]
    settings: Settings,
}

#[derive(clap::Args)]
pub struct AutogradeArgs {
    submission: PathBuf,
    #[command(flatten)]
    settings: Settings,
}

#[derive(clap::Args)]
struct Settings {
    /// The assigned exercises [default: all]
    #[arg(long = "exercise", value_name = "EXERCISE", value_delimiter = ',', value_parser = problems::named)]
    exercises: Vec<&'static Exercise>,
    /// The seed of the random cases [default: that of the zip that is replaced, or a new secret one]
    #[arg(long, value_name = "N", env = "GRIDWISE_SEED", hide_env = true)]
    seed: Option<u64>,
}

pub fn run(course: &Course, Args { out, settings }: &Args) -> Result<Exit> {
    let exercises = course.chosen(&settings.exercises);
    let names: Vec<&str> = exercises.iter().map(|exercise| exercise.name).collect();
    let seed = settings.seed.or_else(|| seed_in(out)).unwrap_or_else(classroom::draw_seed);
    // It knows every problem, so as to tell a file for another lab from one for this.
    let mut contents = handout::workspace(course, &exercises, problems::EXERCISES, "gridwise")?;
    let mut points = 0;
    for exercise in exercises {
        points += course.rubric_for(exercise)?.total();
        // With one more item, the template counts as started: it is compiled, and run.
        let trial = format!("{}\npub const TRIAL: bool = true;\n", exercise.template);
        contents.insert(format!("trial/Trial_Run_{}.rs", exercise.suffix), trial.into());
    }
    let compiler = course.builder(Sandbox::Off)?.compiler_version()?;
    let toolchain = toolchain_name(&compiler)?;
    for (name, script) in [
        ("setup.sh", include_str!("../../templates/setup.sh")),
        ("run_autograder", include_str!("../../templates/run_autograder.sh")),
    ] {
        let script = script
            .replace("{{rust}}", toolchain)
            .replace("{{seed}}", &seed.to_string())
            .replace("{{exercises}}", &names.join(","));
        contents.insert(name.to_owned(), script.into());
    }
    handout::write_zip(out, &contents)?;
    if let Some(warning) = classroom::seed_warning(seed) {
        console::note(&format!("warning: {warning}"));
    }
    console::print(&text::inert(&format!(
        "Wrote {}. Upload it as the autograder of an assignment worth {points} points.\n\
         It installs Rust {toolchain}, as you have. Under Autograder Settings, choose {MEMORY} of memory or more.\n\
         Its seed is {seed}. Keep that and the zip from the students.\n",
        out.display()
    )))?;
    Ok(Exit::Success)
}

/// The seed of an autograder that was made before. With a new one, students' marks could move.
fn seed_in(zip: &Path) -> Option<u64> {
    let mut zip = ZipArchive::new(File::open(zip).ok()?).ok()?;
    let script = io::read_to_string(zip.by_name("run_autograder").ok()?).ok()?;
    // The first release gave it as a flag.
    let (_, rest) = script.split_once("GRIDWISE_SEED=").or(script.split_once("--seed "))?;
    rest.split_whitespace().next()?.trim_matches('\'').parse().ok()
}

/// What rustup calls the compiler whose version is `rustc 1.95.0 (...)` or `rustc 1.97.0-beta.2`.
fn toolchain_name(compiler: &str) -> Result<&str> {
    let version = compiler.split_whitespace().nth(1).unwrap_or_default();
    if let Some(channel) = ["nightly", "beta"].into_iter().find(|name| version.contains(name)) {
        return Ok(channel);
    }
    ensure!(
        version.split('.').all(|number| number.parse::<u32>().is_ok()),
        "rustup has no compiler like `{compiler}`; run this with a released Rust"
    );
    Ok(version)
}

/// Prints a `results.json`. A fault of the grader's on one file costs only that exercise.
pub fn autograde(
    course: &Course,
    AutogradeArgs { submission, settings }: &AutogradeArgs,
) -> Result<Exit> {
    let grader =
        course.grader(Sandbox::Container, settings.seed.unwrap_or(0))?.keeping_seed_secret();
    grader.prove_toolchain()?;
    let exercises = course.chosen(&settings.exercises);
    let picks = classroom::one_submission(submission, &exercises, grader.templates())?;
    let (mut reports, mut notes) = (Vec::new(), String::new());
    for (exercise, pick) in exercises.into_iter().zip(picks) {
        let absent = |cause: &str| {
            let message =
                format!("{cause}. Hand in one file named Last_First_{}.rs.", exercise.suffix);
            let report = grader.grade(exercise, &Source::decode("", b""));
            (message.clone(), Report { message: Some(message), ..report })
        };
        let (note, mut report) = match pick {
            Pick::File(file) => (
                format!("marked {}", text::one_line(&file.entry, 200)),
                grader.grade(exercise, &file.source),
            ),
            Pick::Review(reason) => absent(&format!("not marked: {reason}")),
            Pick::Missing => absent("no file was found"),
        };
        if let Some(reason) = classroom::needs_newer_rust(&report) {
            (report.status, report.review) = (Status::GraderError, Some(reason));
        }
        notes += &format!("{}: {note}\n", exercise.name);
        reports.push(report);
    }
    console::print(&render::gradescope(&reports, &(notes + "\n")))?;
    Ok(Exit::Success)
}
