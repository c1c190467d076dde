//! The rubric and the templates that a folder's marks are on.

use std::fs;
use std::path::Path;

use anyhow::Result;
use grader::{Course, Rubric, Templates};
use problem::Exercise;
use problems::EXERCISES;

use crate::paths::{RUBRIC, TEMPLATES, read_if_there};

pub struct MarkingRules {
    /// The text of a `rubric.toml`.
    pub rubric: String,
    pub templates: Templates,
}

impl MarkingRules {
    pub fn of_course(course: &Course) -> Result<MarkingRules> {
        let rubric = read_rubric(&course.root().join(Course::RUBRIC))?;
        Ok(MarkingRules { rubric, templates: course.templates()? })
    }

    /// A new folder has none, and neither has one of the first two releases.
    pub fn of_folder(folder: &Path) -> Result<Option<MarkingRules>> {
        if !folder.join(RUBRIC).exists() {
            return Ok(None);
        }
        let mut templates = Templates::default();
        for exercise in EXERCISES {
            if let Some(bytes) = read_if_there(&folder.join(template_path(exercise)))? {
                templates.set(exercise, text::Encoding::decode(&bytes).0);
            }
        }
        Ok(Some(MarkingRules { rubric: read_rubric(&folder.join(RUBRIC))?, templates }))
    }

    /// The name of a part that differs.
    pub fn difference(&self, other: &MarkingRules) -> Option<String> {
        let is_same = |one: &str, other: &str| one.lines().eq(other.lines());
        if !is_same(&self.rubric, &other.rubric) {
            return Some("rubric".to_owned());
        }
        let differs = |one: &&&Exercise| !is_same(self.templates.of(one), other.templates.of(one));
        EXERCISES.iter().find(differs).map(|exercise| format!("template of {}", exercise.name))
    }
}

fn read_rubric(path: &Path) -> Result<String> {
    Rubric::read(path)?; // For its message, which names the file.
    Ok(text::Encoding::decode(&fs::read(path)?).0)
}

pub fn template_path(exercise: &Exercise) -> String {
    format!("{TEMPLATES}/{}.rs", exercise.name)
}
