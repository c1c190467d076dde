//! `compare`

use std::path::PathBuf;

use anyhow::{Context, Result};
use compare::{Comparison, Sources};
use grader::{Builds, Course, Grader, write_file};
use problem::Exercise;
use problem::replay::{Contest, Entrant};
use runner::Source;

use crate::console::{self, Exit};
use crate::flags::{Confinement, chosen_source, output_named};

#[derive(clap::Args)]
pub struct Args {
    /// The exercise to compare [default: the first one that has two methods]
    #[arg(value_parser = crate::flags::exercise_named)]
    exercise: Option<&'static Exercise>,
    /// Use the reference solutions. Also show recursion without a memo, if the problem has that
    #[arg(long, conflicts_with_all = ["rec", "iter"])]
    solutions: bool,
    /// The recursive solution [default: your own]
    #[arg(long, value_name = "F")]
    rec: Option<PathBuf>,
    /// The non-recursive solution [default: your own]
    #[arg(long, value_name = "F")]
    iter: Option<PathBuf>,
    #[arg(long, value_enum, default_value_t = Format::Text)]
    format: Format,
    /// Also write a web page with charts
    #[arg(long, value_name = "PAGE.html", value_parser = output_named(".html"))]
    html: Option<PathBuf>,
    /// Put the code of a reference solution on the page too. Then show it only after the deadline
    #[arg(long, requires = "html")]
    source: bool,
    /// Leave all code out of the page
    #[arg(long, requires = "html", conflicts_with = "source")]
    no_source: bool,
    #[command(flatten)]
    confinement: Confinement,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    Text,
    Json,
    Csv,
}

pub fn run(course: &Course, args: &Args) -> Result<Exit> {
    let contest = chosen_contest(course, args.exercise)?;
    let is_given_by_path = args.rec.is_some() || args.iter.is_some();
    let contest_files = [Some(contest.recursive), Some(contest.iterative), contest.unaided];
    let grader = course.grader(args.confinement.sandbox(course, is_given_by_path)?, 0)?;
    let progress = |done, total| console::progress("Measuring", done, total);
    let compared = match sources(course, &grader, &contest, args)? {
        Ok(sources) => match Comparison::of(contest, &grader, sources, progress)? {
            Ok(comparison) => Ok(comparison),
            Err(rejection) => Err(rejection.compile_error()?),
        },
        Err(message) => Err(message),
    };
    let mut comparison = match compared {
        Ok(comparison) => comparison,
        Err(message) => {
            console::note(&format!(
                "{message}\nTo compare other files, give --rec F --iter F, or --solutions for the references."
            ));
            return Ok(Exit::Failure);
        }
    };
    console::print(&match args.format {
        Format::Text => comparison.text(),
        Format::Json => comparison.json(),
        Format::Csv => {
            console::note(comparison.marks_text().trim_end());
            comparison.csv()
        }
    })?;
    if let Some(page) = &args.html {
        if args.no_source {
            comparison.hide_sources(|_| true);
        } else if !args.source {
            let references = reference_texts(course, &contest_files);
            comparison.hide_sources(|source| references.contains(&source.tokens().concat()));
        }
        write_file(page, comparison.html()?)?;
        console::note(&format!("Wrote {}. Open it in a browser.", page.display()));
    }
    Ok(if comparison.is_clean() { Exit::Success } else { Exit::Failure })
}

/// Without their comments and spacing, so that one is known however it was given. A handout has
/// none.
fn reference_texts(course: &Course, entrants: &[Option<Entrant>]) -> Vec<String> {
    let mut texts = Vec::new();
    for entrant in entrants.iter().flatten() {
        if let Ok(source) = course.solution_file(entrant.exercise, entrant.reference) {
            texts.push(source.tokens().concat());
        }
    }
    texts
}

fn chosen_contest(course: &Course, named: Option<&Exercise>) -> Result<Contest> {
    let Some(exercise) = named else {
        let first = course.exercises().into_iter().find_map(Exercise::contest);
        return first
            .context("no exercise of this course has a recursive and a non-recursive method");
    };
    exercise.contest().with_context(|| {
        let others = course.exercises().into_iter().filter(|it| it.contest().is_some());
        let names: Vec<&str> = others.map(|exercise| exercise.name).collect();
        format!(
            "{} has only one method, so there is nothing to compare. Try one of these: {}",
            exercise.name,
            names.join(", ")
        )
    })
}

/// The inner error is the files' own.
fn sources(
    course: &Course,
    grader: &Grader,
    contest: &Contest,
    args: &Args,
) -> Result<Result<Sources, String>> {
    let reference = |entrant: Entrant| course.solution_file(entrant.exercise, entrant.reference);
    let Contest { recursive, iterative, unaided, .. } = *contest;
    if args.solutions {
        let no_memo = unaided.map(reference).transpose()?;
        return Ok(Ok(Sources {
            rec: reference(recursive)?,
            iter: reference(iterative)?,
            no_memo,
        }));
    }
    let mut rec = chosen_source(course, recursive.exercise, args.rec.as_deref(), false)?;
    let mut iter = chosen_source(course, iterative.exercise, args.iter.as_deref(), false)?;
    for (exercise, source) in [(recursive.exercise, &rec), (iterative.exercise, &iter)] {
        if !grader.templates().is_started(exercise, source) {
            return Ok(Err(format!(
                "{} is not started. Open {} to begin.",
                exercise.name, source.label
            )));
        }
    }

    // Where one exercise takes either method, a student has only one of the two files.
    if recursive.exercise == iterative.exercise && args.rec.is_none() && args.iter.is_none() {
        let (missing, entrant, kind, flag) = match recurses(grader, recursive.exercise, &rec)? {
            Ok(true) => (&mut iter, iterative, "without", "--iter"),
            Ok(false) => (&mut rec, recursive, "with", "--rec"),
            Err(message) => return Ok(Err(message)),
        };
        *missing = reference(entrant).with_context(|| {
            format!("write a second solution, {kind} recursion, and give it with {flag} FILE")
        })?;
    }
    Ok(Ok(Sources { rec, iter, no_memo: None }))
}

fn recurses(grader: &Grader, exercise: &Exercise, source: &Source) -> Result<Result<bool, String>> {
    Ok(match Builds::new(grader.builder(), exercise, source).counted()? {
        Ok(program) => Ok(program.graph().recursive_function().is_some()),
        Err(rejection) => Err(rejection.compile_error()?),
    })
}
