//! What a handout takes from `exercises/`, apart from the files that its pages link to.

use anyhow::Result;
use grader::{Course, list_files};
use problem::Exercise;

use super::files::{Contents, decode, name_in, read};
use super::points;
use crate::console;

/// What an exercise's crate holds beside `src/lib.rs`, which the student's first command makes.
pub const PARTS: [&str; 3] = ["Cargo.toml", "README.md", "tests/examples.rs"];
/// An instructor may add these.
const OWN_PARTS: [&str; 2] = ["template.rs", "hints.md"];

pub fn files(course: &Course, chosen: &[&Exercise]) -> Result<Contents> {
    let mut contents = Contents::new();
    for exercise in chosen {
        for part in PARTS.into_iter().chain(OWN_PARTS) {
            let file = format!("exercises/{}/{part}", exercise.name);
            if OWN_PARTS.contains(&part) && !course.root().join(&file).exists() {
                continue;
            }
            let mut bytes = read(course, &file)?;
            if part == "README.md" {
                bytes = points::correct(&decode(&bytes), course.rubric_for(exercise)?).into();
            }
            contents.insert(file, bytes);
        }
    }
    Ok(contents)
}

/// Says what the instructor has put in the exercises' folders, and students do not get.
pub fn note_left_out(course: &Course, chosen: &[&Exercise], contents: &Contents) -> Result<()> {
    let templates = course.templates()?;
    for exercise in chosen {
        let source = course.student_source(exercise)?;
        if !source.text.is_empty() && !templates.is_untouched(exercise, &source) {
            console::note(&format!(
                "note: your changes to {} are left out, as students get the template. To hand them out, make them in {}",
                source.label,
                Course::template_file(exercise)
            ));
        }
        for path in list_files(&course.root().join("exercises").join(exercise.name))? {
            let Some(file) = name_in(course, &path) else { continue };
            let is_made_by_a_tool = file.contains("/.") || file.contains("/target/");
            if !is_made_by_a_tool && file != source.label && !contents.contains_key(&file) {
                console::note(&format!("note: {file} is left out, as no page links to it"));
            }
        }
    }
    Ok(())
}
