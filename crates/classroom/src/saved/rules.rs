//! The rubric and the templates that a folder's marks are on.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use grader::{Course, Rubric, Templates, write_file};
use problem::Exercise;
use problems::EXERCISES;

use super::history::{History, put_aside};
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

    /// Keeps what these replace in `replaced/`, and gives the path of each such copy.
    pub fn save(&self, folder: &Path, history: &mut History) -> Result<Vec<String>> {
        let mut files = Vec::new();
        for exercise in EXERCISES {
            let template = self.templates.of(exercise);
            let own = if template == exercise.template { None } else { Some(template) };
            files.push((template_path(exercise), own));
        }
        files.push((RUBRIC.to_owned(), Some(&self.rubric)));

        let mut copies = Vec::new();
        for (name, text) in files {
            let path = folder.join(&name);
            let found = read_if_there(&path)?.map(|bytes| text::Encoding::decode(&bytes).0);
            let mut earlier = vec![history.rules.remove(&name), found.clone()];
            earlier.dedup();
            for old in earlier.iter().flatten().filter(|&old| Some(old.as_str()) != text) {
                copies.push(put_aside(folder, &name, old.as_bytes())?);
            }
            match text {
                _ if found.as_deref() == text => {}
                Some(text) => write_file(&path, text)?,
                None => fs::remove_file(&path)
                    .with_context(|| format!("cannot remove {}", path.display()))?,
            }
            history.rules.extend(text.map(|text| (name, text.to_owned())));
        }
        Ok(copies)
    }
}

fn read_rubric(path: &Path) -> Result<String> {
    Rubric::read(path)?; // For its message, which names the file.
    Ok(text::Encoding::decode(&fs::read(path)?).0)
}

fn template_path(exercise: &Exercise) -> String {
    format!("{TEMPLATES}/{}.rs", exercise.name)
}
