//! Saves the settings, and puts each new download in `received/`.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use grader::write_file;

use crate::legacy::Migrated;
use crate::paths::{ASSIGNMENT, RECEIVED};
use crate::store::received::{names, split_name};
use crate::store::{Assignment, Origin, Received, Tree};

/// A run that is cut short here loses nothing. Until `assignment.toml` is written, a migration
/// starts again. And no download is in `received/` before what is known of it is saved.
pub fn save(folder: &Path, assignment: &Assignment, all: &[Received]) -> Result<()> {
    let drafts = prepare(folder, all)?;
    let mut assignment = assignment.clone();
    for (received, draft) in all.iter().zip(&drafts) {
        let mut info = received.info.clone();
        info.unreadable.extend(draft.iter().flat_map(|draft| draft.unreadable.clone()));
        assignment.received.push(info);
    }
    assignment.received.sort_by_key(|info| split_name(&info.file).map(|at| at.0));

    // A file that says the same already is left alone, with any comments in it.
    let found = Assignment::read(folder)?.filter(Assignment::is_up_to_date);
    let text = assignment.to_toml()?;
    if found.map(|found| found.to_toml()).transpose()?.as_ref() != Some(&text) {
        write_file(&folder.join(ASSIGNMENT), text)?;
    }
    for draft in drafts.into_iter().flatten() {
        draft.finish()?;
    }
    Ok(())
}

/// Starts the name of a copy that is not yet whole.
const DRAFT: &str = ".draft-";

/// A copy that is whole, and waits for its name.
struct Draft {
    path: PathBuf,
    destination: PathBuf,
    unreadable: Vec<String>,
}

/// Writes those that are not saved yet. Gives a draft for each that must still be put in place.
fn prepare(folder: &Path, all: &[Received]) -> Result<Vec<Option<Draft>>> {
    let inside = folder.join(RECEIVED);
    let is_migrating = all.iter().any(|one| one.info.is_migrated && !one.is_saved);
    for file in names(folder)? {
        let path = inside.join(&file);
        // These are left from a run that was cut short.
        if file.starts_with(DRAFT) || is_migrating && Migrated::is_in(&path) {
            let removed =
                if path.is_dir() { fs::remove_dir_all(&path) } else { fs::remove_file(&path) };
            removed.with_context(|| format!("cannot remove {}", path.display()))?;
        }
    }

    let mut drafts = Vec::new();
    for received in all {
        let path = inside.join(format!("{DRAFT}{}", received.number));
        let destination = inside.join(&received.info.file);
        drafts.push(match &received.origin {
            _ if received.is_saved => None,
            Origin::Migrated(migrated) => {
                for (name, contents) in migrated.files()? {
                    write_file(&path.join(name), contents)?;
                }
                Draft { path, destination, unreadable: Vec::new() }.finish()?;
                None
            }
            Origin::File(given) => {
                let unreadable = copy(given, &path, folder).with_context(|| {
                    format!("cannot copy {} into {}", given.display(), inside.display())
                })?;
                Some(Draft { path, destination, unreadable })
            }
        });
    }
    Ok(drafts)
}

impl Draft {
    fn finish(self) -> Result<()> {
        fs::rename(&self.path, &self.destination)
            .with_context(|| format!("cannot write {}", self.destination.display()))
    }
}

/// Gives the entries that could not be copied. `skipped` is the marks folder.
fn copy(from: &Path, to: &Path, skipped: &Path) -> io::Result<Vec<String>> {
    if !from.is_dir() {
        copy_file(from, to)?;
        return Ok(Vec::new());
    }
    let tree = Tree::of(from, skipped)?;
    fs::create_dir_all(to)?;
    // A folder can be private, though the files in it are not.
    let rights = from.metadata()?.permissions();
    if !rights.readonly() {
        let _ = fs::set_permissions(to, rights);
    }
    for folder in tree.clutter {
        fs::create_dir_all(to.join(folder))?;
    }
    for file in tree.files {
        copy_file(&from.join(&file), &to.join(&file))?;
    }
    Ok(tree.unreadable.iter().map(|path| path.to_string_lossy().into_owned()).collect())
}

/// The copy is as private as the file, and the instructor can always delete it.
fn copy_file(from: &Path, to: &Path) -> io::Result<()> {
    fs::create_dir_all(to.parent().expect("it is in the marks folder"))?;
    io::copy(&mut File::open(from)?, &mut runner::create_file_like(to, &from.metadata()?)?)
        .map(drop)
}
