//! Lists and writes files.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

/// The ordinary files at any depth, in order. Links are not followed, and a folder that is not
/// there has no files.
pub fn list_files(folder: &Path) -> Result<Vec<PathBuf>> {
    match walk(folder) {
        (_, Some(error)) => Err(error),
        (files, None) => Ok(files),
    }
}

/// As [`list_files`], but passes over what cannot be read.
pub fn files_under(folder: &Path) -> Vec<PathBuf> {
    walk(folder).0
}

/// The files that were found, and the first error.
fn walk(top: &Path) -> (Vec<PathBuf>, Option<anyhow::Error>) {
    let (mut files, mut first_error) = (Vec::new(), None);
    let mut folders = vec![top.to_owned()];
    while let Some(folder) = folders.pop() {
        if let Err(error) = add_children(&folder, &mut files, &mut folders)
            && error.kind() != io::ErrorKind::NotFound
        {
            let advice = format!("cannot list {}; check its permissions", folder.display());
            first_error.get_or_insert(anyhow::Error::new(error).context(advice));
        }
    }
    files.sort();
    (files, first_error)
}

fn add_children(
    folder: &Path,
    files: &mut Vec<PathBuf>,
    folders: &mut Vec<PathBuf>,
) -> io::Result<()> {
    for child in fs::read_dir(folder)? {
        let child = child?;
        let kind = child.file_type()?;
        if kind.is_dir() {
            folders.push(child.path());
        } else if kind.is_file() {
            files.push(child.path());
        }
    }
    Ok(())
}

/// Writes a file so that no reader, and no crash, meets half of it. Makes the folders above it.
/// A file that was private stays so.
pub fn write_file(path: &Path, contents: impl AsRef<[u8]>) -> Result<()> {
    write_file_like(path, contents, path)
}

/// The same for a file that holds what `original` does. If it is new, it is as private as that.
pub fn write_file_like(path: &Path, contents: impl AsRef<[u8]>, original: &Path) -> Result<()> {
    let write = || -> io::Result<()> {
        // Renaming over a device or a link would replace it.
        if fs::symlink_metadata(path).is_ok_and(|existing| !existing.is_file()) {
            return fs::write(path, contents.as_ref());
        }
        let folder =
            path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
        fs::create_dir_all(folder)?;
        let create = |draft: &Path| match path.metadata().or_else(|_| original.metadata()) {
            Ok(model) => runner::create_file_like(draft, &model),
            // Unlike a default temporary file, this one gets the usual permissions.
            Err(_) => fs::File::create_new(draft),
        };
        let mut draft = tempfile::Builder::new().prefix(".draft-").make_in(folder, create)?;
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_cannot_be_listed_is_reported() {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("a/b.txt");
        write_file(&file, "").unwrap();
        assert_eq!(list_files(folder.path()).unwrap(), std::slice::from_ref(&file));
        assert!(list_files(&folder.path().join("absent")).unwrap().is_empty());
        assert!(list_files(&file).unwrap_err().to_string().contains("cannot list"));
    }
}
