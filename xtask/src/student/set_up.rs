//! What the first command does in a handout.

use std::fs::{self, File};
use std::io::{ErrorKind, Write};

use anyhow::Result;
use grader::{Course, write_file};

use crate::members;

pub fn set_up(course: &Course) -> Result<()> {
    make_missing_files(course)?;
    if course.root().to_string_lossy().contains('[') {
        keep_to_spare_manifests(course)?;
    }
    Ok(())
}

/// A handout has no file where a student writes, so that unpacking it replaces nobody's work.
fn make_missing_files(course: &Course) -> Result<()> {
    for exercise in course.exercises() {
        let path = course.root().join(Course::exercise_file(exercise));
        let has_folder = course.root().join("exercises").join(exercise.name).is_dir();
        if has_folder && fs::symlink_metadata(&path).is_err() {
            let templates = course.templates()?;
            fs::create_dir_all(path.parent().expect("it is in `src`"))?;
            // An editor that is in the middle of a save may make it first.
            match File::create_new(&path) {
                Err(error) if error.kind() == ErrorKind::AlreadyExists => {}
                file => file?.write_all(templates.of(exercise).as_bytes())?,
            }
        }
    }
    Ok(())
}

/// Under a `[`, cargo uses the spare manifests (see `members.rs`). It then refuses to start inside
/// an exercise's folder while the usual manifest is there, so that one goes.
fn keep_to_spare_manifests(course: &Course) -> Result<()> {
    let root = course.root();
    for exercise in course.exercises() {
        let pattern = members::pattern(exercise);
        let Ok(spare) = fs::read(root.join(&pattern).join("Cargo.toml")) else { continue };
        // A plain path, so that the course still works if it is moved.
        let folder = members::plain_folder(exercise);
        write_file(&root.join(&folder).join("Cargo.toml"), spare)?;
        let workspace = fs::read_to_string(root.join("Cargo.toml"))?;
        write_file(&root.join("Cargo.toml"), workspace.replace(&pattern, &folder))?;
        fs::remove_file(root.join("exercises").join(exercise.name).join("Cargo.toml"))?;
        fs::remove_dir_all(root.join(pattern))?;
    }
    Ok(())
}
