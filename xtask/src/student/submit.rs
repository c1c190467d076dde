//! `submit`

use std::path::PathBuf;

use anyhow::Result;
use grader::{Course, render};

use super::grade::{grade_all, student_files, student_grader};
use super::reset::replace_keeping_backup;
use crate::console::{self, Exit};

#[derive(clap::Args)]
pub struct Args {
    /// Your name, as "Last, First"
    #[arg(long, value_parser = file_stem)]
    name: String,
    /// The folder to write them in [default: submission, in the course folder]
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
}

pub fn run(course: &Course, args: &Args) -> Result<Exit> {
    let mut files = student_files(course)?;
    files.retain(|(exercise, source)| grader::is_started(exercise, source));
    if files.is_empty() {
        console::note(
            "No exercise is started, so there is nothing to hand in. `cargo xtask grade` shows where to begin.",
        );
        return Ok(Exit::Failure);
    }

    let folder = args.out.clone().unwrap_or_else(|| course.root().join("submission"));
    let mut written = String::new();
    for (exercise, source) in &files {
        let path = folder.join(format!("{}_{}.rs", args.name, exercise.suffix));
        replace_keeping_backup(course, exercise, &path, &source.text)?;
        written += &format!("  {}\n", text::inert(&path.to_string_lossy()));
    }
    let marks = render::summary(&grade_all(&student_grader(course)?, &files));
    console::print(&format!(
        "{marks}\nNothing has been sent. Upload these files to your course:\n{written}"
    ))?;
    Ok(Exit::Success)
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
        _ if name.len() > 200 => Err("that is too long for a file's name; shorten it".to_owned()),
        Some((last, first)) if !last.is_empty() && !first.is_empty() => Ok(format!("{last}_{first}")),
        _ => Err("write it with a comma, in quotes: --name \"Last, First\". With one name, write it twice".to_owned()),
    }
}
