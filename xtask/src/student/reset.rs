//! `reset`

use std::io::ErrorKind;
use std::path::Path;

use anyhow::{Context, Result};
use grader::{Course, write_file};
use problems::Exercise;

use crate::console::{self, Exit};

#[derive(clap::Args)]
pub struct Args {
    #[arg(value_parser = Exercise::named)]
    exercise: &'static Exercise,
}

pub fn run(course: &Course, args: &Args) -> Result<Exit> {
    course.require(args.exercise)?;
    let file = Course::exercise_file(args.exercise);
    let backup = replace_keeping_backup(
        course,
        args.exercise,
        &course.root().join(&file),
        course.templates()?.of(args.exercise),
    )?;
    let kept = backup.map(|backup| format!(" Your work is kept in {backup}")).unwrap_or_default();
    console::print(&format!("{file} is the template again.{kept}\n"))?;
    Ok(Exit::Success)
}

/// Writes a file. If it held something else, that goes to a new backup, whose name is returned.
pub fn replace_keeping_backup(
    course: &Course,
    exercise: &Exercise,
    path: &Path,
    contents: &str,
) -> Result<Option<String>> {
    let old = match std::fs::read(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => None,
        read => Some(read.with_context(|| {
            format!("cannot back up {}, so it is left as it is", path.display())
        })?),
    };
    let mut backup = None;
    if let Some(old) = old.filter(|old| old != contents.as_bytes()) {
        // Not under `target`, which `cargo clean` deletes.
        let mut names = (1..).map(|number: u64| format!(".backups/{}-{number}.rs", exercise.name));
        let name =
            names.find(|name| !course.root().join(name).exists()).expect("the names never run out");
        write_file(&course.root().join(&name), old)?;
        backup = Some(name);
    }
    write_file(path, contents)?;
    Ok(backup)
}
