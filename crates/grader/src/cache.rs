//! Reports kept on disk, each under the hash of all that it depends on.

use std::path::PathBuf;

use crate::{Report, write_file};

pub struct Cache {
    pub folder: PathBuf,
}

impl Cache {
    /// A damaged entry is a missing one.
    pub fn get(&self, key: &str) -> Option<Report> {
        serde_json::from_slice(&std::fs::read(self.path(key)).ok()?).ok()
    }

    /// A failure to save costs only time, so it is not an error.
    pub fn put(&self, key: &str, report: &Report) {
        let _ = serde_json::to_vec(report).map(|json| write_file(&self.path(key), json));
    }

    /// There may be no such entry, which is fine.
    pub fn remove(&self, key: &str) {
        let _ = std::fs::remove_file(self.path(key));
    }

    fn path(&self, key: &str) -> PathBuf {
        self.folder.join(format!("{key}.json"))
    }
}
