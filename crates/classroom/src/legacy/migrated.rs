//! A folder in `received/` that holds what an earlier release took in on one run. The download
//! itself was not saved then, so this has its sources, and an index that says whose they are.

use std::path::Path;

use anyhow::{Context, Result};
use serde::{Deserialize, Serialize};

use super::stored::{StoredBatch, StoredDownload, StoredEntry, StoredFile};
use crate::listing::Content;
use crate::matching::by_student::FilesByStudent;
use crate::naming::normalised;
use crate::paths::{file_stem, read_if_there};

const INDEX: &str = "migrated.json";

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Migrated {
    pub downloads: Vec<StoredDownload>,
    pub batches: Vec<StoredBatch>,
    pub unclaimed: Vec<StoredEntry>,
}

impl Migrated {
    pub fn is_in(folder: &Path) -> bool {
        folder.join(INDEX).is_file()
    }

    /// A source that was deleted is taken back.
    pub fn read(folder: &Path) -> Result<Migrated> {
        let index = folder.join(INDEX);
        let mut migrated: Migrated = serde_json::from_slice(&std::fs::read(&index)?)
            .with_context(|| format!("{} is damaged; put back a good copy", index.display()))?;
        for (at, batch) in migrated.batches.iter_mut().enumerate() {
            for (number, mut file) in std::mem::take(&mut batch.files).into_iter().enumerate() {
                let path = folder.join(source_path(&batch.key, [at, number], &file));
                if let Content::Text { text, .. } = &mut file.content {
                    let Some(bytes) = read_if_there(&path)? else { continue };
                    *text = String::from_utf8_lossy(&bytes).into_owned();
                }
                batch.files.push(file);
            }
        }
        Ok(migrated)
    }

    /// Each path in its folder, and what goes there. The index is last.
    pub fn files(&self) -> Result<Vec<(String, String)>> {
        let (mut index, mut files) = (self.clone(), Vec::new());
        for (at, batch) in index.batches.iter_mut().enumerate() {
            for (number, file) in batch.files.iter_mut().enumerate() {
                let path = source_path(&batch.key, [at, number], file);
                if let Content::Text { text, .. } = &mut file.content {
                    files.push((path, std::mem::take(text)));
                }
            }
        }
        files.push((INDEX.to_owned(), serde_json::to_string(&index)?));
        Ok(files)
    }

    pub fn add_to(&self, by_student: &mut FilesByStudent, number: u32) {
        by_student.downloads.extend(self.downloads.iter().cloned().map(Into::into));
        by_student.unclaimed.extend(self.unclaimed.iter().cloned().map(Into::into));
        for batch in &self.batches {
            let earlier = by_student.batches.entry(normalised(&batch.key)).or_default();
            earlier.push(batch.clone().opened(number));
        }
    }
}

/// `place` is that of the batch and of the file in it, which tells files of the same name apart.
fn source_path(key: &str, [batch, number]: [usize; 2], file: &StoredFile) -> String {
    let name = file.claim.own.last().map_or("file.txt", String::as_str);
    // Only ASCII, which every system stores alike.
    let ascii = |name: &str| file_stem(&name.replace(|letter: char| !letter.is_ascii(), "_"));
    format!("{}/{batch}-{number}-{}", ascii(key), ascii(name))
}
