//! The files in a download, and whether two downloads are the same.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use crate::listing::{MAX_FOLDER_DEPTH, is_clutter};

/// What a download holds. Each path is from its top.
#[derive(Default)]
pub struct Tree {
    pub files: Vec<PathBuf>,
    /// Folders such as `target`. They may be huge, so only their names are copied.
    pub clutter: Vec<PathBuf>,
    /// Links are among these, as one could lead to any of the instructor's files.
    pub unreadable: Vec<PathBuf>,
}

/// Whether a download is, byte for byte, one that was copied before.
pub fn is_same(given: &Path, copy: &Path, skipped: &Path) -> io::Result<bool> {
    if !given.is_dir() || !copy.is_dir() {
        return is_same_file(given, copy);
    }
    let files = Tree::of(given, skipped)?.files;
    if files != Tree::of(copy, skipped)?.files {
        return Ok(false);
    }
    for file in files {
        if !is_same_file(&given.join(&file), &copy.join(&file))? {
            return Ok(false);
        }
    }
    Ok(true)
}

fn is_same_file(one: &Path, other: &Path) -> io::Result<bool> {
    Ok(one.is_file()
        && other.is_file()
        && one.metadata()?.len() == other.metadata()?.len()
        && fs::read(one)? == fs::read(other)?)
}

impl Tree {
    pub fn of(top: &Path, skipped: &Path) -> io::Result<Tree> {
        let (mut tree, skipped) = (Tree::default(), skipped.canonicalize().ok());
        let mut folders = vec![PathBuf::new()];
        while let Some(folder) = folders.pop() {
            let depth = folder.components().count();
            for child in fs::read_dir(top.join(&folder))? {
                let child = child?;
                let (kind, path) = (child.file_type()?, folder.join(child.file_name()));
                if is_clutter(&child.file_name().to_string_lossy(), depth) {
                    if kind.is_dir() {
                        tree.clutter.push(path);
                    }
                } else if kind.is_file() && File::open(child.path()).is_ok() {
                    tree.files.push(path);
                } else if !kind.is_dir()
                    || depth >= MAX_FOLDER_DEPTH
                    || fs::read_dir(child.path()).is_err()
                {
                    tree.unreadable.push(path);
                } else if child.path().canonicalize().ok() != skipped {
                    folders.push(path);
                }
            }
        }
        tree.files.sort();
        Ok(tree)
    }
}
