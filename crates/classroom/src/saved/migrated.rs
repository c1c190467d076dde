//! A folder in `received/` that holds what an earlier release took in on one run. The download
//! itself was not saved then, so this has its sources, and an index that says whose they are.

use std::path::Path;

use anyhow::{Context, Result};
use grader::write_file;
use serde::{Deserialize, Serialize};

use crate::intake::inbox::{Batch, Download, Inbox, ReceivedFile, Unclaimed};
use crate::listing::Content;
use crate::naming::normalised;
use crate::paths::{file_stem, read_if_there};

const INDEX: &str = "migrated.json";

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Migrated {
    pub downloads: Vec<Download>,
    pub batches: Vec<Batch>,
    pub unclaimed: Vec<Unclaimed>,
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

    pub fn write(&self, folder: &Path) -> Result<()> {
        let mut index = self.clone();
        for (at, batch) in index.batches.iter_mut().enumerate() {
            for (number, file) in batch.files.iter_mut().enumerate() {
                let path = folder.join(source_path(&batch.key, [at, number], file));
                if let Content::Text { text, .. } = &mut file.content {
                    write_file(&path, std::mem::take(text))?;
                }
            }
        }
        write_file(&folder.join(INDEX), serde_json::to_vec(&index)?)
    }

    pub fn add_to(&self, inbox: &mut Inbox, number: u32) {
        inbox.downloads.extend_from_slice(&self.downloads);
        inbox.unclaimed.extend_from_slice(&self.unclaimed);
        for batch in &self.batches {
            let earlier = inbox.batches.entry(normalised(&batch.key)).or_default();
            earlier.push(Batch { number, ..batch.clone() });
        }
    }
}

/// `place` is that of the batch and of the file in it, which tells files of the same name apart.
fn source_path(key: &str, [batch, number]: [usize; 2], file: &ReceivedFile) -> String {
    let name = file.claim.own.last().map_or("file.txt", String::as_str);
    // Only ASCII, which every system stores alike.
    let ascii = |name: &str| file_stem(&name.replace(|letter: char| !letter.is_ascii(), "_"));
    format!("{}/{batch}-{number}-{}", ascii(key), ascii(name))
}
