//! `history.json`: what earlier runs wrote and saw. No mark depends on it.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::{Context, Result};
use serde::{Deserialize, Serialize};

use crate::overrides::Override;
use crate::paths::{HISTORY, read_if_there};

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
}
