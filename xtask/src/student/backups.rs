//! Keeps copies of a student's work. They are not under `target`, which `cargo clean` deletes.

use std::fs;
use std::io::ErrorKind;
use std::path::Path;

use anyhow::{Context, Result};
use grader::{Course, write_file};
use problems::Exercise;
use runner::Source;

/// Writes a file. If it held something else, that goes to a new backup, whose name is returned.
pub fn replace_file(
    course: &Course,
    exercise: &Exercise,
    path: &Path,
    contents: &str,
) -> Result<Option<String>> {
    let old = read_if_there(path)
        .with_context(|| format!("cannot copy {}, so it is not changed", path.display()))?;
    let mut backup = None;
    if let Some(old) = old
        && old != contents.as_bytes()
    {
        backup = Some(add_numbered(course, exercise, &old)?);
    }
    write_file(path, contents)?;
    Ok(backup)
}

/// Unpacking a handout again replaces the student's file with the template, and no program of ours
/// sees it happen. So there is always a copy of the last file that was marked.
pub fn keep_marked(course: &Course, exercise: &Exercise, source: &Source) -> Result<()> {
    let path = course.root().join(last_marked(exercise));
    if fs::read(&path).is_ok_and(|kept| kept == source.text.as_bytes()) {
        return Ok(());
    }
    write_file(&path, &source.text)
}

/// For a file that is the template: the name of the newest backup, if there was earlier work.
pub fn earlier_work(course: &Course, exercise: &Exercise) -> Result<Option<String>> {
    // It gets a number, so that it is still there after a new start has been marked.
    let path = course.root().join(last_marked(exercise));
    if let Some(work) = read_if_there(&path)? {
        let name = add_numbered(course, exercise, &work)?;
        fs::remove_file(path)?;
        return Ok(Some(name));
    }
    Ok(match highest_number(course, exercise) {
        0 => None,
        number => Some(numbered(exercise, number)),
    })
}

/// Gives the name of the backup. The same contents twice in a row need only one.
fn add_numbered(course: &Course, exercise: &Exercise, contents: &[u8]) -> Result<String> {
    let highest = highest_number(course, exercise);
    let newest = numbered(exercise, highest);
    if fs::read(course.root().join(&newest)).is_ok_and(|kept| kept == contents) {
        return Ok(newest);
    }
    let name = numbered(exercise, highest + 1);
    write_file(&course.root().join(&name), contents)?;
    Ok(name)
}

/// It is 0 if there is no numbered backup.
fn highest_number(course: &Course, exercise: &Exercise) -> u64 {
    let prefix = format!("{}-", exercise.name);
    let number_of = |path: &Path| -> Option<u32> {
        path.file_stem()?.to_str()?.strip_prefix(&prefix)?.parse().ok()
    };
    let files = grader::files_under(&course.root().join(".backups"));
    files.iter().filter_map(|path| number_of(path)).max().unwrap_or(0).into()
}

fn numbered(exercise: &Exercise, number: u64) -> String {
    format!(".backups/{}-{number}.rs", exercise.name)
}

fn last_marked(exercise: &Exercise) -> String {
    format!(".backups/{}-last-marked.rs", exercise.name)
}

fn read_if_there(path: &Path) -> std::io::Result<Option<Vec<u8>>> {
    match fs::read(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        read => read.map(Some),
    }
}
