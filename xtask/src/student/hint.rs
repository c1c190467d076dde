//! `hint`

use anyhow::Result;
use grader::{Course, Report, Status, write_file};
use problem::Exercise;

use super::own_work::{self, OwnFile};
use crate::console::{self, Exit};

const NEARBY_LINES: u32 = 3;

#[derive(clap::Args)]
pub struct Args {
    /// The exercise [default: the one that you are working on]
    #[arg(value_parser = crate::flags::exercise_named)]
    exercise: Option<&'static Exercise>,
}

pub fn run(course: &Course, args: &Args) -> Result<Exit> {
    let grader = own_work::grader(course)?;
    let exercise = match args.exercise {
        Some(named) => named,
        None => own_work::current_exercise(course, &grader)?,
    };
    let report = own_work::mark(course, &grader, &OwnFile::read(course, exercise)?);
    let Hints { so_far, closing } = hints(course, exercise, &report, Ask::OneMore)?;

    let mut sections = vec![format!("{}\n", exercise.name)];
    sections.extend(state_of_file(&report));
    sections.extend(so_far);
    sections.push(format!("{closing}\n"));
    console::print(&sections.join("\n"))?;
    Ok(Exit::Success)
}

pub struct Hints {
    /// Each is ready to print.
    pub so_far: Vec<String>,
    /// Says whether there are more.
    pub closing: String,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Ask {
    OneMore,
    OnlySeen,
}

/// The hints for this report that the student has seen, and perhaps the first that they have not.
pub fn hints(course: &Course, exercise: &Exercise, report: &Report, ask: Ask) -> Result<Hints> {
    let mut hints = course.hints_for(exercise, report)?;
    // An instructor who wants no hints wants no change given away either.
    let mend = report.mend.as_ref().filter(|_| !hints.is_empty());
    let mut is_held_back = false;
    if let Some(mend) = mend {
        is_held_back = !has_saved_again(course, exercise, &mend.lines)?;
        hints.extend((!is_held_back).then(|| format!("To fix it, {}", mend.change)));
    }
    // The hints change as the work goes on, so a count would not say which ones were seen.
    let seen_file = course.work_folder().join("hints").join(exercise.name);
    let mut seen = std::fs::read_to_string(&seen_file).unwrap_or_default();
    let mut so_far = Vec::new();
    let mut follows_the_last = true;
    for hint in &hints {
        let digest = runner::digest(&[hint.as_bytes()]);
        let is_new = !seen.contains(&digest);
        if is_new && ask == Ask::OnlySeen {
            break;
        }
        let mut heading = format!("Hint {} of {}", so_far.len() + 1, hints.len());
        if is_new && !follows_the_last {
            heading += " (you have seen the earlier ones)";
        }
        so_far.push(section(&heading, hint));
        follows_the_last = seen.ends_with(&digest);
        if is_new {
            seen += &format!("\n{digest}");
            break;
        }
    }
    write_file(&seen_file, seen)?;

    let closing = if so_far.len() < hints.len() {
        "Ask again for the next hint.".to_owned()
    } else if is_held_back {
        "Try a change to that line, and save. If it is still wrong, there is one more hint."
            .to_owned()
    } else {
        format!(
            "There are no more hints. To see the method work on an input that you type:\n  cargo xtask run {} --explain",
            exercise.name
        )
    };
    Ok(Hints { so_far, closing })
}

/// Whether the file has changed since a hint was first asked for about a slip on these lines.
fn has_saved_again(course: &Course, exercise: &Exercise, lines: &[u32]) -> Result<bool> {
    let path = course.work_folder().join("hints").join(format!("{}.slip", exercise.name));
    let now = runner::digest(&[&course.student_bytes(exercise)?]);
    let asked = std::fs::read_to_string(&path).unwrap_or_default();
    // A slip nearby is the same one, as lines move when others are added.
    if let Some((line, then)) = asked.split_once(' ')
        && line.parse().is_ok_and(|line| lines[0].abs_diff(line) <= NEARBY_LINES)
    {
        return Ok(then != now);
    }
    write_file(&path, format!("{} {now}", lines[0]))?;
    Ok(false)
}

/// What the student's own file shows, which is worth more than a general hint.
fn state_of_file(report: &Report) -> Option<String> {
    let cause = report.cause();
    let symptom = report.counterexample.as_ref().map(|example| &example.reason);
    let clue = report.proved_clue().map(|clue| &clue.message);
    let failed = report.checks.iter().find(|check| !check.passed).map(|check| &check.message);
    let mut lines = match report.status {
        Status::NotStarted => return report.notes.first().map(|note| section("Note", note)),
        Status::GraderError => return None,
        Status::Passed => return Some("Your file already has full marks.\n".to_owned()),
        Status::CompileError => vec!["Your file does not compile.".to_owned()],
        Status::Failed => cause.or(symptom).or(failed).into_iter().chain(clue).cloned().collect(),
    };
    lines.push(format!("`cargo xtask grade {}` shows the details.", report.name));
    Some(section("What is wrong now", &lines.join("\n")))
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
