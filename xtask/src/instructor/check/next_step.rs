//! What an author should write next. The exercise works without any of it.

use std::fs;

use anyhow::Result;
use grader::Course;
use problem::Exercise;

use crate::instructor::starter;

/// How the path of each of the starter's files ends, and what belongs there. In the order of work.
const OWN_FILES: [(&str, &str); 3] = [
    (
        "src/oracle.rs",
        "Write your own problem there and in lib.rs beside it. Then write its template, its reference and its examples",
    ),
    ("tests/examples.rs", "Write your task's examples there"),
    ("README.md", "Write the task there, with its limits and its examples"),
];
const GALLERY: [(&str, &str); 4] = [
    ("wrong-answer", "a solution with a usual mistake"),
    ("accepted", "a right solution in a slow or odd style, which tests the step limit"),
    ("too-many-steps", "a solution that is right but too slow"),
    ("wrong-technique", "a right solution by another method"),
];

pub fn of(course: &Course, exercise: &Exercise) -> Result<String> {
    let (name, root) = (exercise.name, course.root());
    let written = starter::files(course, name)?;
    for (ending, advice) in OWN_FILES {
        for (file, text) in &written {
            let is_unchanged = fs::read_to_string(root.join(file)).is_ok_and(|now| now == *text);
            if is_unchanged && file.ends_with(ending) && !file.starts_with("solutions/") {
                return Ok(format!("{file} is still as `new` wrote it. {advice}."));
            }
        }
    }
    for (verdict, what) in GALLERY {
        let folder = format!("solutions/{name}/gallery/{verdict}");
        if grader::files_under(&root.join(&folder)).is_empty() {
            return Ok(format!("{name} works. To test its marks, put {what} in {folder}/."));
        }
    }
    Ok(format!(
        "{name} is ready. `cargo xtask handout --exercise {name} --out lab.zip` hands it out."
    ))
}
