//! A student's files, as the second release stored them and as `migrated.json` does. The names here
//! are a file format, so they stay when the program's own types change.

use serde::{Deserialize, Serialize};

use crate::listing::Content;
use crate::lms::{Claim, Lms};
use crate::matching::by_student::{Batch, Download, FirstReleaseResult, ReceivedFile, Unclaimed};
use crate::timing::{Moment, Timing};

#[derive(Clone, Serialize, Deserialize)]
pub struct StoredDownload {
    pub name: String,
    #[serde(with = "StoredLms")]
    pub lms: Lms,
    pub title: Option<String>,
    pub sha256: String,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct StoredBatch {
    pub key: String,
    pub name: String,
    pub download: String,
    #[serde(with = "StoredLms")]
    pub lms: Lms,
    #[serde(alias = "run")]
    pub number: u32,
    pub files: Vec<StoredFile>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct StoredFile {
    pub entry: String,
    #[serde(with = "StoredClaim")]
    pub claim: Claim,
    #[serde(with = "StoredContent")]
    pub content: Content,
    pub recorded: Option<StoredResult>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct StoredResult {
    pub exercise: String,
    pub review: Option<String>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct StoredEntry {
    download: String,
    entry: String,
    is_clutter: bool,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Lms")]
enum StoredLms {
    Blackboard,
    Moodle,
    Canvas,
    Plain,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Content")]
enum StoredContent {
    Text { text: String, sha256: String },
    Foreign,
    Clutter,
    Unreadable(String),
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Claim")]
struct StoredClaim {
    key: String,
    is_loose: bool,
    #[serde(default)]
    is_given: bool,
    name: String,
    attempt: String,
    upload: Option<u64>,
    #[serde(with = "StoredTiming")]
    timing: Timing,
    own: Vec<String>,
    guesses: Vec<String>,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Timing")]
struct StoredTiming {
    handed_in: Option<Moment>,
    is_flagged_late: bool,
    #[serde(skip)]
    has_only_flag: bool,
}

impl StoredBatch {
    /// One with no files yet.
    pub fn of_student(key: &str, name: &str) -> StoredBatch {
        let (key, name, download) = (key.to_owned(), name.to_owned(), String::new());
        StoredBatch { key, name, download, lms: Lms::Plain, number: 0, files: Vec::new() }
    }

    /// `number` is its place in `received/`.
    pub fn opened(self, number: u32) -> Batch {
        let mut batch =
            Batch { name: self.name, number, ..Batch::new(&self.key, &self.download, self.lms) };
        for StoredFile { entry, claim, content, recorded } in self.files {
            let recorded = recorded
                .map(|StoredResult { exercise, review }| FirstReleaseResult { exercise, review });
            batch.files.push(ReceivedFile {
                entry,
                claim,
                content,
                preview: String::new(),
                recorded,
            });
        }
        batch
    }
}

impl From<StoredDownload> for Download {
    fn from(StoredDownload { name, lms, title, sha256 }: StoredDownload) -> Download {
        Download { name, lms, title, sha256 }
    }
}

impl From<StoredEntry> for Unclaimed {
    fn from(StoredEntry { download, entry, is_clutter }: StoredEntry) -> Unclaimed {
        Unclaimed { download, entry, is_clutter }
    }
}
