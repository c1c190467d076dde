//! `run`

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use grader::{Builds, Course, Grader};
use problem::{Case, Exercise, Grid, Problem};
use runner::{Outcome, Program};

use super::trace;
use crate::console::{self, Exit};
use crate::flags::{Choice, output_named};

/// Enough for the most cells that a file may hold, at twelve characters each.
const MAX_INPUT_BYTES: u64 = 12 * problem::MAX_CELLS as u64;
const MAX_EXPLAINED_SIDE: usize = 100;
/// Above this the oracle is not asked, as it would take longer than the solution.
const MAX_CHECKED_AREA: usize = 10_000;
const MAX_NOTES: usize = 5;

#[derive(clap::Args)]
pub struct Args {
    /// The exercise to run
    #[arg(value_parser = crate::flags::exercise_named)]
    exercise: &'static Exercise,
    /// A file of inputs, or - to type the input
    #[arg(default_value = "-")]
    input: PathBuf,
    /// Run one of the grader's tests, by the name that `cases` gives it
    #[arg(long, value_name = "NAME", conflicts_with = "input")]
    case: Option<String>,
    /// The seed that this test was made with
    #[arg(
        long,
        value_name = "N",
        default_value_t = 0,
        requires = "case",
        conflicts_with = "input"
    )]
    seed: u64,
    #[command(flatten)]
    choice: Choice,
    /// Also show how the method finds the answer
    #[arg(long)]
    explain: bool,
    /// Write a web page that replays your code on the first input
    #[arg(long, value_name = "PAGE.html", value_parser = output_named(".html"))]
    trace: Option<PathBuf>,
}

pub fn run(course: &Course, args: &Args) -> Result<Exit> {
    let problem = args.exercise.problem;
    let source = args.choice.source(course, args.exercise)?;
    let inputs = match &args.case {
        Some(name) => vec![graded_input(args.exercise, name, args.seed)?],
        None => read_inputs(problem, &args.input)?,
    };
    let explain = |input: &Grid| if args.explain { explain(args.exercise, input) } else { Ok(()) };
    let is_started = course.templates()?.is_started(args.exercise, &source);
    if args.explain && args.trace.is_none() && !is_started {
        console::note(&format!(
            "note: {} is not started, so these are the grader's own answers",
            source.label
        ));
        for input in &inputs {
            explain(input)?;
            console::print(&format!("{}\n", problem.show(&problem.solve(input))))?;
        }
        return Ok(Exit::Success);
    }

    // The same grader as that of `grade`, so that its last result is used again.
    let grader = course
        .grader(args.choice.sandbox(course)?, args.seed)?
        .reproducing_with(args.choice.flags())
        .cached_in(course.cache_folder());
    let builds = Builds::new(grader.builder(), args.exercise, &source);
    let Some(program) = build(&grader, &builds)? else { return Ok(Exit::Failure) };
    if let Some(page) = &args.trace {
        console::busy("Recording...");
        for notice in trace::write_page(page, &grader, &builds, &program, &inputs[0])? {
            console::note(&format!("note: {notice}"));
        }
        let which = if inputs.len() > 1 { ", for the first input" } else { "" };
        console::note(&format!(
            "Wrote {}{which}. Open it in a browser: {}",
            page.display(),
            console::link(page)?
        ));
        if args.choice.solutions {
            console::note("note: that page shows the reference's code. Keep it from students.");
        }
    }
    for input in &inputs {
        let job = grader::patient_job(problem, input);
        let outcome = program.run_one(job)?;
        explain(input)?;
        if !outcome.printed.is_empty() {
            console::note(outcome.printed.trim_end());
        }
        let Ok(answer) = &outcome.result else {
            // Going on would put later answers on the wrong lines.
            console::note(
                &runner::describe_failure(&outcome, job.limits, &source.label)
                    .expect("the run failed"),
            );
            return Ok(Exit::Failure);
        };
        console::print(&format!("{}\n", problem.show(answer)))?;
        if args.case.is_some() || input.area() <= MAX_CHECKED_AREA {
            remark_on_answer(problem, input, answer);
        }
        remark_on_steps(problem, input, &outcome);
    }
    Ok(Exit::Success)
}

/// Builds a file, or says why there is nothing to run.
fn build(grader: &Grader, builds: &Builds) -> Result<Option<Program>> {
    let Builds { exercise, source, .. } = builds;
    let message = if grader.templates().is_started(exercise, source) {
        match builds.counted()? {
            Ok(program) => return Ok(Some(program)),
            Err(rejection) => rejection.compile_error()?,
        }
    } else {
        format!("{} is not started. Open {} to begin.", exercise.name, source.label)
    };
    console::note(&message);
    Ok(None)
}

fn graded_input(exercise: &Exercise, name: &str, seed: u64) -> Result<Grid> {
    let wanted = name.strip_suffix(".in").unwrap_or(name);
    let suite = exercise.suite(seed);
    let (_, case) = suite.named_cases().find(|(name, _)| name == wanted).with_context(|| {
        format!(
            "{0} has no test named `{name}`; `cargo xtask cases {0} --out DIR` writes them all",
            exercise.name
        )
    })?;
    Ok(case.input.clone())
}

fn read_inputs(problem: &dyn Problem, path: &Path) -> Result<Vec<Grid>> {
    let mut bytes = Vec::new();
    let too_large = || {
        format!(
            "the input is larger than {}; the limit is {} cells",
            text::bytes(MAX_INPUT_BYTES),
            text::number(problem::MAX_CELLS as u64)
        )
    };
    let name = if path == Path::new("-") {
        if io::stdin().is_terminal() {
            console::note("Type the input, then press Ctrl-D (on Windows, Ctrl-Z and Enter).");
        }
        io::stdin()
            .take(MAX_INPUT_BYTES + 1)
            .read_to_end(&mut bytes)
            .context("cannot read standard input")?;
        "standard input".to_owned()
    } else {
        let unreadable = || format!("cannot read {}; check the path", path.display());
        let file = File::open(path).with_context(unreadable)?;
        ensure!(file.metadata()?.len() <= MAX_INPUT_BYTES, too_large());
        file.take(MAX_INPUT_BYTES + 1).read_to_end(&mut bytes).with_context(unreadable)?;
        path.display().to_string()
    };
    ensure!(bytes.len() as u64 <= MAX_INPUT_BYTES, too_large());
    ensure!(
        !bytes.starts_with(b"PK\x03\x04"),
        "{name} is a spreadsheet or a zip file, not text; save it as CSV"
    );

    let inputs = problem.parse(&text::Encoding::decode(&bytes).0).context(name)?;
    for note in inputs.notes.iter().take(MAX_NOTES) {
        console::note(&format!("note: {note}"));
    }
    if inputs.notes.len() > MAX_NOTES {
        console::note(&format!(
            "note: and {} more notes like these",
            inputs.notes.len() - MAX_NOTES
        ));
    }
    Ok(inputs.grids)
}

fn explain(exercise: &Exercise, input: &Grid) -> Result<()> {
    if input.rows().max(input.cols()) > MAX_EXPLAINED_SIDE {
        console::note(&format!(
            "note: `--explain` works only on grids of up to {MAX_EXPLAINED_SIDE} x {MAX_EXPLAINED_SIDE}"
        ));
        return Ok(());
    }
    match exercise.method.explain(input) {
        Some(explanation) => console::print(&format!("{explanation}\n"))?,
        None => {
            console::note(&format!("note: {} has nothing to show for `--explain`", exercise.name))
        }
    }
    Ok(())
}

/// Says what `grade` would hold against an answer.
fn remark_on_answer(problem: &dyn Problem, input: &Grid, answer: &[i64]) {
    if let Some(fault) = problem.fault(&Case::new(problem, input.clone()), answer) {
        console::note(&format!("note: this answer is wrong. {fault}"));
    }
}

fn remark_on_steps(problem: &dyn Problem, input: &Grid, outcome: &Outcome) {
    let (steps, limit) = (outcome.usage.steps, problem.step_limit(input));
    if steps > limit {
        console::note(&format!(
            "note: this took {} steps, but the step limit in `grade` is {}",
            text::number(steps),
            text::number(limit)
        ));
    }
}
