//! `submit`

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use grader::{Course, Grader, Report, Status, render};
use problem::Exercise;
use problems::EXERCISES;

use super::backups::Backups;
use super::own_work::{self, OwnFile};
use super::reminders::{self, SUBMISSION};
use crate::console::{self, Exit};

#[derive(clap::Args)]
pub struct Args {
    /// The exercises to hand in [default: all that you have started]
    #[arg(value_name = "EXERCISE", value_parser = crate::flags::exercise_named)]
    exercises: Vec<&'static Exercise>,
    /// Your name, as "Last, First"
    #[arg(long, value_parser = file_stem)]
    name: String,
    /// The folder to write the files in [default: submission, in the course folder]
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
}

pub fn run(course: &Course, args: &Args) -> Result<Exit> {
    let (grader, mut files) =
        (own_work::grader(course)?, own_work::files(course, &args.exercises)?);
    let mut reports = own_work::mark_all(course, &grader, &files);
    for report in reports.iter().filter(|report| report.status == Status::NotStarted) {
        for note in &report.notes {
            warn(&format!("{} is not started, so it is left out. {note}", report.name));
        }
    }
    reports.retain(|report| report.status != Status::NotStarted);
    let templates = grader.templates();
    files.retain(|file| templates.is_started(file.exercise, &file.source));
    if files.is_empty() {
        console::note(
            "No exercise is started, so there is nothing to hand in. `cargo xtask grade` shows where to begin.",
        );
        return Ok(Exit::Failure);
    }

    let folder = args.out.clone().unwrap_or_else(|| course.root().join(SUBMISSION));
    let mut written = Vec::new();
    let mut handed_in = Vec::new();
    for (file, report) in files.iter().zip(&reports) {
        let path = folder.join(format!("{}_{}.rs", args.name, file.exercise.suffix));
        handed_in.push(write(course, &grader, file, report, &path)?);
        written.push(path);
    }
    let listed: String =
        written.iter().map(|path| text::inert(&format!("  {}\n", path.display()))).collect();
    console::print(&format!(
        "{}\nNothing has been sent yet. You must upload these files to your course:\n{listed}",
        render::summary(&handed_in)
    ))?;

    for report in handed_in.iter().filter(|report| report.status == Status::CompileError) {
        warn(&format!(
            "{} does not compile, so it will get 0. `cargo xtask grade {}` shows why. Fix it, and run `submit` again.",
            report.file, report.name
        ));
    }
    for name in old_files(&folder, &written, args.out.is_some())? {
        warn(&format!(
            "{name} is an old file in that folder, and was not written now. Do not upload it by mistake."
        ));
    }
    Ok(Exit::Success)
}

/// Gives the report of what `path` holds afterwards, as the student may keep a better file there.
fn write(
    course: &Course,
    grader: &Grader,
    file: &OwnFile,
    report: &Report,
    path: &Path,
) -> Result<Report> {
    let backups = Backups { course, exercise: file.exercise, templates: grader.templates() };
    if let Some(fall) = reminders::fallen_mark(course, grader, file, report) {
        warn(&format!("{} gets {} now. {fall}", report.name, report.score));
    }
    let earlier = fs::read(path).ok().map(|bytes| backups.mark(grader, &bytes));
    let better =
        earlier.filter(|it| it.score > report.score && report.status != Status::GraderError);
    if let Some(better) = &better {
        warn(&format!(
            "{} gets {}, and your code now gets only {}.",
            path.display(),
            better.score,
            report.score
        ));
        if !console::agrees("Replace the better file?")? {
            return Ok(better.clone());
        }
    }
    if let Some(backup) = backups.replace_file(path, &file.bytes)?
        && better.is_some()
    {
        console::note(&format!("The better file is saved in {backup}.\n"));
    }
    Ok(report.clone())
}

fn warn(warning: &str) {
    console::note(&format!("\n{}", text::wrap(&format!("warning: {warning}"), 78).join("\n  ")));
}

/// What else could be uploaded by mistake. A folder of the student's choice may hold anything,
/// so there only the names that `submit` gives count.
fn old_files(folder: &Path, written: &[PathBuf], is_shared: bool) -> Result<Vec<String>> {
    // Through this, a name that differs only in case is the same file where the system says so.
    let written: Vec<PathBuf> = written.iter().map(fs::canonicalize).collect::<Result<_, _>>()?;
    let mut names = Vec::new();
    for child in
        fs::read_dir(folder).with_context(|| format!("cannot list {}", folder.display()))?
    {
        let child = child?;
        let name = child.file_name().display().to_string();
        let is_new = fs::canonicalize(child.path()).is_ok_and(|path| written.contains(&path));
        let is_named_as_work =
            EXERCISES.iter().any(|exercise| name.ends_with(&format!("_{}.rs", exercise.suffix)));
        if !is_new && !name.starts_with('.') && (is_named_as_work || !is_shared) {
            names.push(name);
        }
    }
    names.sort();
    Ok(names)
}

/// `de la Cruz, Ana` as `de-la-Cruz_Ana`.
fn file_stem(name: &str) -> Result<String, String> {
    let tidy = |part: &str| {
        let words = part.split(|letter: char| {
            letter.is_whitespace()
                || letter.is_control()
                || letter.is_ascii_punctuation() && letter != '\''
        });
        words
            .filter(|word| !word.is_empty())
            .collect::<Vec<_>>()
            .join("-")
            .replace(['\'', '\u{2019}'], "")
    };
    match name.split_once(',').map(|(last, first)| (tidy(last), tidy(first))) {
        _ if name.len() > 200 => Err("that is too long for the name of a file; make it shorter".to_owned()),
        Some((last, first)) if !last.is_empty() && !first.is_empty() => Ok(format!("{last}_{first}")),
        _ => Err("write it with a comma, in quotes: --name \"Last, First\". If you have only one name, write it twice".to_owned()),
    }
}
