//! What a handout takes from `exercises/`. Whatever else an instructor put there gets a note.

use std::fs;

use anyhow::{Context, Result};
use grader::Course;
use problems::{EXERCISES, Exercise};

use super::files::{Contents, decode, read};
use super::points;
use crate::console;

/// What an exercise's crate holds beside `src/lib.rs`.
pub const PARTS: [&str; 3] = ["Cargo.toml", "README.md", "tests/examples.rs"];
/// Editors and version control leave old work under these.
const BACKUP_ENDINGS: [&str; 5] = ["~", "#", ".bak", ".orig", ".swp"];

pub fn files(course: &Course, chosen: &[&Exercise]) -> Result<Contents> {
    let templates = course.templates()?;
    let mut contents = Contents::new();
    for exercise in chosen {
        let (source, template) = (course.student_source(exercise)?, templates.of(exercise));
        if !source.text.is_empty() && !templates.is_untouched(exercise, &source) {
            console::note(&format!(
                "note: your changes to {} are left out, as students get the template. To hand them out, make them in {}",
                source.label,
                Course::template_file(exercise)
            ));
        }
        contents.insert(Course::exercise_file(exercise), template.into());
        for part in PARTS {
            let file = format!("exercises/{}/{part}", exercise.name);
            let mut bytes = read(course, &file)?;
            if part == "README.md" {
                bytes = points::correct(&decode(&bytes), course.rubric_for(exercise)?).into();
            }
            contents.insert(file, bytes);
        }
    }
    add_others(course, chosen, "exercises", &mut contents)?;
    Ok(contents)
}

/// Adds the instructor's own files under a folder: figures, hints and so on.
fn add_others(
    course: &Course,
    chosen: &[&Exercise],
    folder: &str,
    contents: &mut Contents,
) -> Result<()> {
    let mut children = fs::read_dir(course.root().join(folder))
        .and_then(Iterator::collect::<Result<Vec<_>, _>>)
        .with_context(|| format!("cannot list {folder}; check its permissions"))?;
    children.sort_by_key(fs::DirEntry::file_name);

    for child in children {
        let name = child.file_name().display().to_string();
        let (path, kind) = (format!("{folder}/{name}"), child.file_type()?);
        let owner = EXERCISES.iter().find(|exercise| path.split('/').nth(1) == Some(exercise.name));
        let is_made_by_a_tool = name.starts_with('.') || name == "target";
        let is_settled = contents.contains_key(&path) || path == Course::RUBRIC;
        if is_made_by_a_tool || is_settled || owner.is_some_and(|owner| !chosen.contains(owner)) {
            continue;
        }

        let left_out = |reason| console::note(&format!("note: {path} is left out, as {reason}"));
        if owner.is_none() {
            left_out("it is in no exercise's folder");
        } else if path.split('/').rev().skip(1).any(|folder| folder == "src") {
            left_out("only the template goes in src/");
        } else if BACKUP_ENDINGS.iter().any(|ending| name.ends_with(ending)) {
            left_out("it is a backup");
        } else if kind.is_dir() {
            add_others(course, chosen, &path, contents)?;
        } else if kind.is_file() {
            console::note(&format!("note: students also get {path}"));
            contents.insert(path.clone(), read(course, &path)?);
        } else {
            left_out("it is a link; put a copy in its place");
        }
    }
    Ok(())
}
