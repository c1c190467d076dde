//! Brings the folder up to date, and loses nothing that the instructor put there.

use std::fs;
use std::path::{Component, Path};

use anyhow::{Context, Result};
use grader::write_file_like;

use crate::paths::{GRADES, PREVIOUS_GRADES, read_if_there};
use crate::render::Files;
use crate::store::History;

/// Gives the path of each copy that it kept.
pub fn write(folder: &Path, files: &Files, history: &mut History) -> Result<Vec<String>> {
    let mut copies = remove_outdated(folder, files, history)?;
    let written = write_changed(folder, files, history);
    // Even if a file was open in another program, the upload may have been written.
    history.save(folder)?;
    copies.extend(written?);
    Ok(copies)
}

/// An earlier run's upload or feedback must not pass for this run's.
fn remove_outdated(folder: &Path, files: &Files, history: &mut History) -> Result<Vec<String>> {
    let is_inside =
        |name: &str| Path::new(name).components().all(|part| matches!(part, Component::Normal(_)));
    let stays = |name: &str| files.contains_key(name) || name == PREVIOUS_GRADES;
    let mut copies = Vec::new();
    for name in history.written.keys().filter(|name| !stays(name) && is_inside(name)) {
        let path = folder.join(name);
        let Some(found) = read_if_there(&path)? else { continue };
        copies.extend(history.rescue(folder, name, &found)?);
        fs::remove_file(&path)
            .with_context(|| format!("cannot remove the outdated {}; close it", path.display()))?;
        if let Some(parent) = path.parent() {
            let _ = fs::remove_dir(parent); // This works only if it is now empty.
        }
    }
    history.written.retain(|name, _| stays(name));
    Ok(copies)
}

fn write_changed(folder: &Path, files: &Files, history: &mut History) -> Result<Vec<String>> {
    // The grades come last, so that the moves are listed again if this run is cut short.
    let mut ordered = Vec::from_iter(files);
    ordered.sort_by_key(|(name, _)| *name == GRADES);
    let mut copies = Vec::new();
    for (name, contents) in ordered {
        let path = folder.join(name);
        let found = read_if_there(&path)?;
        if found.as_ref() != Some(contents) {
            if let Some(found) = found {
                copies.extend(history.rescue(folder, name, &found)?);
            }
            write_file_like(&path, contents, &folder.join(model_of(name)))?;
        }
        history.written.insert(name.clone(), runner::digest(&[contents]));
    }
    Ok(copies)
}

/// The file that a new one takes its contents from, and so must be as private as.
fn model_of(name: &str) -> String {
    if name == PREVIOUS_GRADES { GRADES.to_owned() } else { name.replace("-changes.", ".") }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_what_we_wrote_is_removed_and_edits_are_kept() {
        let folder = tempfile::tempdir().unwrap();
        let (folder, history) = (folder.path(), &mut History::default());
        let files = |names: &[&str]| {
            names.iter().map(|name| (format!("f/{name}.txt"), b"ours".to_vec())).collect()
        };
        write(folder, &files(&["stale", "edited", "stale-and-edited"]), history).unwrap();
        for name in ["edited", "stale-and-edited", "own"] {
            fs::write(folder.join(format!("f/{name}.txt")), name).unwrap();
        }
        assert_eq!(write(folder, &files(&["edited"]), history).unwrap().len(), 2);
        fs::write(folder.join("f/edited.txt"), "again").unwrap();
        write(folder, &files(&["edited"]), history).unwrap();

        let read = |name: &str| fs::read_to_string(folder.join(format!("{name}.txt"))).ok();
        assert_eq!([read("f/stale"), read("f/stale-and-edited")], [None, None]);
        let kept = [
            "f/own",
            "f/edited",
            "replaced/f/edited",
            "replaced/f/edited.2",
            "replaced/f/stale-and-edited",
        ];
        assert_eq!(
            kept.map(|name| read(name).unwrap()),
            ["own", "ours", "edited", "again", "stale-and-edited"]
        );
    }
}
