//! `gradescope`, and the `autograde` that its script runs.

use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use clap::ValueEnum;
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
    /// When students see their marks [default: as in the zip that is replaced, or now]
    #[arg(long, value_enum, value_name = "WHEN")]
    show_results: Option<When>,
}

#[derive(Clone, Copy, ValueEnum)]
enum When {
    Now,
    AfterDueDate,
    AfterPublished,
}

impl When {
    fn name(self) -> String {
        self.to_possible_value().expect("none is hidden").get_name().to_owned()
    }

    fn for_gradescope(self) -> &'static str {
        match self {
            When::Now => render::VISIBLE,
            When::AfterDueDate => "after_due_date",
            When::AfterPublished => "after_published",
        }
    }

    fn sentence(self) -> &'static str {
        match self {
            When::Now => {
                "Students see each mark at once, so they can try the secret tests as often as they like. `--show-results after-due-date` stops that."
            }
            When::AfterDueDate => {
                "Students see their marks after the due date. Until then, they are told only whether their file compiles."
            }
            When::AfterPublished => {
                "Students see their marks when you publish the grades. Until then, they are told only whether their file compiles."
            }
        }
    }
}

pub fn run(course: &Course, Args { out, settings }: &Args) -> Result<Exit> {
    let exercises = course.chosen(&settings.exercises);
    let names: Vec<&str> = exercises.iter().map(|exercise| exercise.name).collect();
    let earlier = script_in(out).unwrap_or_default();
    let seed = settings.seed.or(seed_in(&earlier)).unwrap_or_else(classroom::draw_seed);
    let when = settings.show_results.or(when_in(&earlier)).unwrap_or(When::Now);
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
            .replace("{{when}}", &when.name())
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
         Its seed is {seed}. Keep that and the zip from the students.\n{}\n",
        out.display(),
        when.sentence()
    )))?;
    Ok(Exit::Success)
}

/// That of an autograder that was made before.
fn script_in(zip: &Path) -> Option<String> {
    let mut zip = ZipArchive::new(File::open(zip).ok()?).ok()?;
    io::read_to_string(zip.by_name("run_autograder").ok()?).ok()
}

/// Without it, a zip that is made again could show results that were held back.
fn when_in(script: &str) -> Option<When> {
    let (_, rest) = script.split_once("--show-results '")?;
    When::from_str(rest.split('\'').next()?, false).ok()
}

/// With a new seed, students' marks could move.
fn seed_in(script: &str) -> Option<u64> {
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
            let message = format!(
                "{cause}. Hand in one file named Last_First_{}.rs. Each submission replaces the last, so upload all your files together.",
                exercise.suffix
            );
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
    let visibility = settings.show_results.unwrap_or(When::Now).for_gradescope();
    console::print(&render::gradescope(&reports, &(notes + "\n"), visibility))?;
    Ok(Exit::Success)
}
