//! Lists and writes files.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

/// The ordinary files at any depth, in order. Links are not followed.
pub fn files_under(folder: &Path) -> Vec<PathBuf> {
    let children = fs::read_dir(folder).into_iter().flatten().flatten();
    let files = children.flat_map(|child| match child.file_type() {
        Ok(kind) if kind.is_dir() => files_under(&child.path()),
        Ok(kind) if kind.is_file() => vec![child.path()],
        _ => Vec::new(),
    });
    let mut files: Vec<PathBuf> = files.collect();
    files.sort();
    files
}

/// Writes a file so that no reader, and no crash, meets half of it. Makes the folders above it.
pub fn write_file(path: &Path, contents: impl AsRef<[u8]>) -> Result<()> {
    let write = || -> io::Result<()> {
        // Renaming over a device or a link would replace it.
        if fs::symlink_metadata(path).is_ok_and(|existing| !existing.is_file()) {
            return fs::write(path, contents.as_ref());
        }
        let folder =
            path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
        fs::create_dir_all(folder)?;
        // Unlike a default temporary file, this one gets the usual permissions.
        let mut draft = tempfile::Builder::new()
            .prefix(".draft-")
            .make_in(folder, |draft| fs::File::create_new(draft))?;
        draft.write_all(contents.as_ref())?;
        draft.persist(path).map(drop).map_err(|failed| failed.error)
    };
    write().with_context(|| {
        format!(
            "cannot write {}; check the path, and that no other program has it open",
            path.display()
        )
    })
}
