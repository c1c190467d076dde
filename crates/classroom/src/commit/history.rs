//! Keeps a copy of any file that the instructor edited, before a run replaces it.

use std::path::Path;

use anyhow::{Context, Result};
use grader::{write_file, write_file_like};

use crate::paths::{HISTORY, REPLACED, read_if_there};
use crate::store::History;

impl History {
    pub(super) fn save(&self, folder: &Path) -> Result<()> {
        write_file(&folder.join(HISTORY), serde_json::to_vec_pretty(self)?)
    }

    /// Before a file is replaced or removed, copies it into `replaced/` unless it is as we wrote
    /// it. Gives the path of that copy.
    pub(super) fn rescue(&self, folder: &Path, name: &str, found: &[u8]) -> Result<Option<String>> {
        if self.written.get(name).or(self.copied.get(name)) == Some(&runner::digest(&[found])) {
            return Ok(None);
        }
        put_aside(folder, name, found).map(Some)
    }

    /// Brings the folder's copy of a file up to date, or removes it if there are no `contents`.
    /// Gives what [`History::rescue`] does. A new copy is as private as the `original`.
    pub(super) fn copy_in(
        &mut self,
        folder: &Path,
        name: &str,
        contents: Option<&[u8]>,
        original: &Path,
    ) -> Result<Option<String>> {
        let path = folder.join(name);
        let found = read_if_there(&path)?;
        if found.as_deref() == contents {
            return Ok(None);
        }
        let rescued = found.map_or(Ok(None), |found| self.rescue(folder, name, &found))?;
        match contents {
            Some(contents) => {
                write_file_like(&path, contents, original)?;
                self.copied.insert(name.to_owned(), runner::digest(&[contents]));
            }
            None => {
                std::fs::remove_file(&path)
                    .with_context(|| format!("cannot remove the outdated {}", path.display()))?;
                self.copied.remove(name);
            }
        }
        Ok(rescued)
    }
}

/// Writes what a file held into `replaced/`, and gives the path. An earlier copy stays too.
pub fn put_aside(folder: &Path, name: &str, contents: &[u8]) -> Result<String> {
    let (stem, ending) = name.rsplit_once('.').unwrap_or((name, ""));
    let mut path = folder.join(REPLACED).join(name);
    let mut number = 1;
    while path.exists() {
        number += 1;
        path = folder.join(REPLACED).join(format!("{stem}.{number}.{ending}"));
    }
    write_file_like(&path, contents, &folder.join(name))?;
    Ok(path.display().to_string())
}
