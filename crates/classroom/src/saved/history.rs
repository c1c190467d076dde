//! `history.json`: what earlier runs wrote and saw. No mark depends on it.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::{Context, Result};
use grader::{write_file, write_file_like};
use serde::{Deserialize, Serialize};

use crate::overrides::Override;
use crate::paths::{HISTORY, REPLACED, read_if_there};

#[derive(Default, Serialize, Deserialize)]
pub struct History {
    /// The hash of each result as it was written, by its path in the folder.
    pub written: BTreeMap<String, String>,
    /// The same for the copy of the gradebook.
    pub copied: BTreeMap<String, String>,
    /// The text of the rubric and of each template at the last run, by its path in the folder. The
    /// instructor may have edited the folder's copy since.
    #[serde(default)]
    pub rules: BTreeMap<String, String>,
    /// By student and exercise.
    pub overrides: BTreeMap<String, SeenOverride>,
}

/// An override, and how things stood when it was first seen.
#[derive(Serialize, Deserialize)]
pub struct SeenOverride {
    pub line: Override,
    pub max: u32,
    /// The hash of the student's newest work. An earlier release may not have noted it.
    pub work: Option<String>,
}

impl History {
    pub fn read(folder: &Path) -> Result<Option<History>> {
        let path = folder.join(HISTORY);
        let Some(bytes) = read_if_there(&path)? else { return Ok(None) };
        serde_json::from_slice(&bytes).with_context(|| {
            format!("{} is damaged; delete it, and run this again", path.display())
        })
    }

    pub fn save(&self, folder: &Path) -> Result<()> {
        write_file(&folder.join(HISTORY), serde_json::to_vec_pretty(self)?)
    }

    /// Before a file is replaced or removed, copies it into `replaced/` unless it is as we wrote
    /// it. Gives the path of that copy.
    pub fn rescue(&self, folder: &Path, name: &str, found: &[u8]) -> Result<Option<String>> {
        if self.written.get(name).or(self.copied.get(name)) == Some(&runner::digest(&[found])) {
            return Ok(None);
        }
        put_aside(folder, name, found).map(Some)
    }

    /// Brings the folder's copy of a file up to date, or removes it if there are no `contents`.
    /// Gives what [`History::rescue`] does. A new copy is as private as the `original`.
    pub fn copy_in(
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
