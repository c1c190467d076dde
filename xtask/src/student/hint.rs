//! `hint`

use anyhow::Result;
use grader::{Course, Report, Status, write_file};
use problems::Exercise;

use super::grade::student_grader;
use super::in_hand::exercise_in_hand;
use crate::console::{self, Exit};

#[derive(clap::Args)]
pub struct Args {
    /// [default: the one that you are working on]
    #[arg(value_parser = Exercise::named)]
    exercise: Option<&'static Exercise>,
}

pub fn run(course: &Course, args: &Args) -> Result<Exit> {
    let grader = student_grader(course)?;
    let exercise = match args.exercise {
        Some(named) => named,
        None => exercise_in_hand(course, &grader)?,
    };
    let report = grader.grade(exercise, &course.student_source(exercise)?);
    let Hints { so_far, closing } = next_hint(course, exercise)?;

    let mut parts = vec![format!("{}\n", exercise.name)];
    parts.extend(present_state(&report));
    parts.extend(so_far);
    parts.push(format!("{closing}\n"));
    console::print(&parts.join("\n"))?;
    Ok(Exit::Success)
}

pub struct Hints {
    /// Each is ready to print.
    pub so_far: Vec<String>,
    /// Says whether there are more.
    pub closing: String,
}

/// Uncovers one more hint than the student has seen.
pub fn next_hint(course: &Course, exercise: &Exercise) -> Result<Hints> {
    let hints = course.hints(exercise)?;
    let counter = course.work_folder().join("hints").join(exercise.name);
    let seen: usize =
        std::fs::read_to_string(&counter).ok().and_then(|count| count.parse().ok()).unwrap_or(0);
    let shown = seen.saturating_add(1).min(hints.len());
    write_file(&counter, shown.to_string())?;

    let so_far = (1..)
        .zip(&hints[..shown])
        .map(|(number, hint)| section(&format!("Hint {number} of {}", hints.len()), hint));
    let closing = if shown < hints.len() {
        "Ask again for the next hint.".to_owned()
    } else {
        format!(
            "There are no more hints. To see the method work on any input:\n  cargo xtask run {} --explain",
            exercise.name
        )
    };
    Ok(Hints { so_far: so_far.collect(), closing })
}

/// What the student's own file shows, which is worth more than a general hint.
fn present_state(report: &Report) -> Option<String> {
    let cause = report.mistake.as_ref().map(|mistake| &mistake.message);
    let symptom = report.counterexample.as_ref().map(|example| &example.reason);
    let clue = report.clue.as_ref().map(|clue| &clue.message);
    let failed = report.checks.iter().find(|check| !check.passed).map(|check| &check.message);
    let mut lines = match report.status {
        Status::NotStarted | Status::GraderError => return None,
        Status::Passed => return Some("Your file already has full marks.\n".to_owned()),
        Status::CompileError => vec!["Your file does not compile.".to_owned()],
        Status::Failed => cause.or(symptom).or(failed).into_iter().chain(clue).cloned().collect(),
    };
    lines.push(format!("`cargo xtask grade {}` shows it.", report.name));
    Some(section("Your present mistake", &lines.join("\n")))
}

/// Short lines are kept as they are, as an instructor's hint may hold a list or code.
fn section(heading: &str, body: &str) -> String {
    const WIDTH: usize = 78;
    let mut section = format!("{heading}\n");
    for line in text::inert(body).lines() {
        let fits = line.chars().count() <= WIDTH;
        let line = if fits { line.to_owned() } else { text::wrap(line, WIDTH).join("\n  ") };
        section += format!("  {line}").trim_end();
        section.push('\n');
    }
    section
}
