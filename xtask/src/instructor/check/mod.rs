//! `check`: the author's proof that the marks are right.

mod gallery;
mod layout;
mod next_step;
mod recording;

use std::sync::atomic::{AtomicUsize, Ordering};

use anyhow::{Context, Result, ensure};
use grader::{Builds, Course, Grader, Report, Verdict};
use problem::Exercise;
use runner::Sandbox;

use crate::console::{self, Exit};
use gallery::KnownFile;

/// A student must get the same mark at home as in the class, give or take this.
const MOST_SEED_EFFECT: u32 = 5;

#[derive(clap::Args)]
pub struct Args {
    /// The exercises to check [default: all]
    #[arg(value_name = "EXERCISE", value_parser = problems::named)]
    exercises: Vec<&'static Exercise>,
    /// Mark everything with the seeds from 0 up to this one, exclusive
    #[arg(long, value_name = "N", default_value_t = 2, value_parser = clap::value_parser!(u64).range(1..))]
    seeds: u64,
    /// Mark everything once more, confined, and require the same results (Linux only)
    #[arg(long)]
    sandbox: bool,
}

pub fn run(course: &Course, args: &Args) -> Result<Exit> {
    let exercises = problems::chosen(&args.exercises);
    let mut faults = layout::faults(course, &exercises)?;
    let mut known_files = Vec::new();
    for &exercise in &exercises {
        known_files.extend(gallery::known_files(course, exercise)?);
    }
    let mut graders = Vec::new();
    for seed in 0..args.seeds {
        graders.push(course.grader(Sandbox::Off, seed)?.with_standard_rubric());
    }
    let mut confined = None;
    if args.sandbox {
        confined = Some(course.grader(Sandbox::Full, 0)?.with_standard_rubric());
    }

    let done = AtomicUsize::new(0);
    let results = grader::parallel_map(&known_files, grader::cores(), |known| {
        let result = examine(known, &graders, confined.as_ref());
        console::progress("Checking", done.fetch_add(1, Ordering::Relaxed) + 1, known_files.len());
        result
    });
    let mut heaviest = (0, "");
    for (known, result) in known_files.iter().zip(results) {
        match result {
            Ok(percent_of_limit) => {
                heaviest = heaviest.max((percent_of_limit, &known.source.label))
            }
            Err(fault) => faults.push(format!("{}, {fault:#}", known.source.label)),
        }
    }

    for fault in &faults {
        console::print(&format!("FAIL {fault}\n"))?;
    }
    console::print(&format!(
        "{} on {}{}, and {}: {}.\nThe slowest valid style takes {}% of a step limit: {}\n",
        text::count(known_files.len(), "solution"),
        text::count(graders.len(), "seed"),
        if args.sandbox { " and once confined" } else { "" },
        text::count(
            exercises.iter().filter(|it| course.exercises().contains(it)).count(),
            "template"
        ),
        text::count(faults.len(), "fault"),
        heaviest.0,
        heaviest.1
    ))?;
    if !faults.is_empty() {
        console::print(
            "Next: mend the first fault. If it is in a gallery file for another problem, delete that file.\n",
        )?;
        return Ok(Exit::Failure);
    }
    for exercise in &args.exercises {
        console::print(&format!("Next: {}\n", next_step::of(course, exercise)?))?;
    }
    Ok(Exit::Success)
}

/// Gives the share of a step limit that a right solution takes, or what is wrong.
fn examine(known: &KnownFile, graders: &[Grader], confined: Option<&Grader>) -> Result<u64> {
    let builds = Builds::new(graders[0].builder(), known.exercise, &known.source);
    let reports = on_each_seed(&builds, graders)?;
    for (seed, report) in reports.iter().enumerate() {
        known.examine(report).with_context(|| format!("seed {seed}"))?;
    }
    if let Some(grader) = confined {
        let report = grader.grade(known.exercise, &known.source);
        known.examine(&report).context("confined")?;
        let (free, confined) = (reports[0].score, report.score);
        ensure!(confined == free, "it scores {free}, but {confined} when confined");
    }
    let examples = &graders[0].suite(known.exercise).examples;
    recording::examine(&builds, examples)?;

    let scores: Vec<u32> =
        reports.iter().map(|report| report.score.percent_of(report.max)).collect();
    let differ_too_much =
        scores.iter().any(|one| scores.iter().any(|other| one.abs_diff(*other) > MOST_SEED_EFFECT));
    ensure!(
        !differ_too_much,
        "on each seed: its scores {scores:?} are over {MOST_SEED_EFFECT} apart"
    );

    let valid = reports.iter().filter(|report| report.verdict == Verdict::Accepted);
    Ok(valid.map(|report| report.budget_percent).max().unwrap_or(0))
}

/// No build is made twice. Where the seed changes no case, the file is marked once too.
fn on_each_seed(builds: &Builds, graders: &[Grader]) -> Result<Vec<Report>> {
    let (first, Builds { exercise, source, .. }) = (&graders[0], builds);
    if !first.templates().is_started(exercise, source) {
        return Ok(vec![first.grade(exercise, source)]);
    }
    let mut reports = Vec::new();
    for (seed, grader) in graders.iter().enumerate() {
        if seed == 0 || !has_same_cases(exercise, first, grader) {
            reports.push(grader.grade_builds(builds)?);
        }
    }
    Ok(reports)
}

fn has_same_cases(exercise: &Exercise, one: &Grader, other: &Grader) -> bool {
    let [one, other] = [one, other]
        .map(|grader| grader.suite(exercise).named_cases().map(|(_, case)| &case.input));
    one.eq(other)
}
