//! Reads `record.json`, which has the marks as the last run left them.

use std::path::Path;

use anyhow::{Context, Result};
use serde::Deserialize;

use crate::paths::{self, RECORD, read_if_there};

#[derive(Default, Deserialize)]
pub struct Record {
    pub seed: u64,
    pub marks: Vec<RecordedMark>,
}

#[derive(Deserialize)]
pub struct RecordedMark {
    pub student: String,
    pub exercise: String,
    pub status: String,
    pub score: Option<f64>,
    pub entry: Option<String>,
    pub sha256: Option<String>,
    #[serde(rename = "override")]
    pub reason: Option<String>,
    pub adjust: Option<f64>,
    pub penalty: Option<f64>,
}

impl Record {
    pub fn read(folder: &Path) -> Result<Option<Record>> {
        let path = folder.join(RECORD);
        if !paths::is_marks_folder(folder) {
            return Ok(None);
        }
        let Some(bytes) = read_if_there(&path)? else { return Ok(None) };
        serde_json::from_slice(&bytes).with_context(|| {
            format!("{} is damaged; put back a good copy, or delete it", path.display())
        })
    }
}
