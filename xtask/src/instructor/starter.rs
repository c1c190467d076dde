//! The small exercise that `new` writes. It is read from the checkout, so that no handout has it.

use std::fs;

use anyhow::{Result, ensure};
use grader::Course;

use super::layout::module_of;

const FOLDER: &str = "xtask/starter";

/// Each file's path from the course's root, and its text.
pub fn files(course: &Course, name: &str) -> Result<Vec<(String, String)>> {
    let folder = course.root().join(FOLDER);
    ensure!(folder.is_dir(), "this folder has no {FOLDER}; use the instructor's whole checkout");
    let fill = |text: &str| {
        let text = text.replace("NAME", name).replace("MODULE", &module_of(name));
        text.replace("SUFFIX", &suffix_of(name))
    };
    let mut files = Vec::new();
    for path in grader::list_files(&folder)? {
        let file = fill(&path.strip_prefix(&folder)?.to_string_lossy()).replace('\\', "/");
        let text = fill(&fs::read_to_string(&path)?);
        if file.contains("/templates/") {
            files.push((format!("exercises/{name}/src/lib.rs"), text.clone()));
        }
        files.push((file, text));
    }
    Ok(files)
}

pub fn suffix_of(name: &str) -> String {
    name.replace('-', "")
}
