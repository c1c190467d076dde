//! Every file that a marks folder was ever given, so that a later download may hold just one.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use anyhow::{Context, Result};
use serde::{Deserialize, Serialize};

use crate::listing::{self, Content};
use crate::lms::{self, Claim, Lms, Roster};
use crate::naming::folded;

#[derive(Default, Serialize, Deserialize)]
pub struct Inbox {
    pub downloads: Vec<Download>,
    /// By folded key, the earliest first.
    pub batches: BTreeMap<String, Vec<Batch>>,
    /// The entries that are no student's.
    pub unclaimed: Vec<Unclaimed>,
}

#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Download {
    pub name: String,
    pub lms: Lms,
    /// The assignment's, where the files' names hold it.
    pub title: Option<String>,
    /// Of its files' names and texts. Empty if an older version read it.
    pub sha256: String,
}

/// One student's files in one download.
#[derive(Serialize, Deserialize)]
pub struct Batch {
    pub key: String,
    pub name: String,
    pub download: String,
    pub lms: Lms,
    /// The number of the run that first saw it.
    pub run: u32,
    pub files: Vec<File>,
}

#[derive(Serialize, Deserialize)]
pub struct File {
    /// Its path, from the download's name on.
    pub entry: String,
    pub claim: Claim,
    pub content: Content,
    pub recorded: Option<Recorded>,
}

/// What an older version made of a file, of which it kept too little to be read afresh.
#[derive(Serialize, Deserialize)]
pub struct Recorded {
    pub exercise: String,
    /// Why it needs review, if it does.
    pub review: Option<String>,
}

#[derive(Serialize, Deserialize)]
pub struct Unclaimed {
    pub download: String,
    pub entry: String,
    pub is_clutter: bool,
}

/// A download that has just been read.
pub struct Delivery {
    pub download: Download,
    pub batches: Vec<Batch>,
    /// Those whose names tell no student.
    pub nameless: Vec<File>,
    pub clutter: Vec<String>,
}

impl Delivery {
    /// `output` is not read.
    pub fn read(path: &Path, output: &Path, roster: &Roster) -> Result<Delivery> {
        let entries = listing::list(path, output)?;
        lms::check_download(&entries).with_context(|| format!("cannot mark {}", path.display()))?;
        let name = path.file_name().unwrap_or(path.as_os_str()).to_string_lossy();
        let name = text::one_line(&name, 200);
        let stem = path.file_stem().unwrap_or_default().to_string_lossy();
        let lms::Identified { lms, title, claims } = lms::identify(&entries, &stem, roster);

        let mut batches: BTreeMap<(String, bool), Batch> = BTreeMap::new();
        let (mut nameless, mut clutter, mut listing) = (Vec::new(), Vec::new(), String::new());
        for (found, claim) in entries.into_iter().zip(claims) {
            let inside = found.parts.join("/");
            listing += &format!("{inside} {}\n", found.content.sha256());
            let entry = if inside == name { inside } else { format!("{name}/{inside}") };
            let content = found.content;
            match claim {
                _ if content == Content::Clutter => clutter.push(entry),
                None => {
                    let claim = Claim { own: found.parts, is_loose: true, ..Claim::default() };
                    nameless.push(File { entry, claim, content, recorded: None });
                }
                Some(claim) => {
                    let batch = batches.entry((folded(&claim.key), claim.is_loose));
                    let batch = batch.or_insert_with(|| Batch::new(&claim.key, &name, lms));
                    if batch.name.is_empty() {
                        batch.name.clone_from(&claim.name);
                    }
                    batch.files.push(File { entry, claim, content, recorded: None });
                }
            }
        }
        let download = Download { name, lms, title, sha256: runner::digest(&[listing.as_bytes()]) };
        Ok(Delivery { download, batches: batches.into_values().collect(), nameless, clutter })
    }
}

impl Batch {
    pub fn new(key: &str, download: &str, lms: Lms) -> Batch {
        let (key, download) = (key.to_owned(), download.to_owned());
        Batch { key, name: String::new(), download, lms, run: 0, files: Vec::new() }
    }

    /// Whether it is known only by a name that the student typed.
    pub fn is_loose(&self) -> bool {
        self.files.first().is_some_and(|file| file.claim.is_loose)
    }

    /// Whether it came by no LMS, as a mailed fix does.
    fn is_plain(&self) -> bool {
        self.lms == Lms::Plain
    }

    pub fn has_same_files(&self, other: &Batch) -> bool {
        self.lms == other.lms
            && self.files.len() == other.files.len()
            && self.files.iter().all(|file| other.files.iter().any(|twin| file.is_same(twin)))
    }
}

impl File {
    fn is_same(&self, other: &File) -> bool {
        let [one, twin] = [&self.claim, &other.claim];
        (&one.own, &one.attempt, one.upload) == (&twin.own, &twin.attempt, twin.upload)
            && self.content == other.content
    }
}

impl Inbox {
    pub fn has(&self, batch: &Batch) -> bool {
        let mut kept = self.batches.get(&folded(&batch.key)).into_iter().flatten();
        kept.any(|old| old.has_same_files(batch))
    }

    pub fn take_in(&mut self, deliveries: Vec<Delivery>) {
        let run = 1 + self.batches.values().flatten().map(|batch| batch.run).max().unwrap_or(0);
        let delivered = deliveries.iter().flat_map(|delivery| &delivery.batches);
        let entries: BTreeSet<&String> =
            delivered.flat_map(|batch| &batch.files).map(|file| &file.entry).collect();
        for kept in self.batches.values_mut() {
            // What an older version recorded is read afresh, unless a fix has followed it.
            let fix = kept.iter().rposition(Batch::is_plain).unwrap_or(0);
            for batch in &mut kept[fix..] {
                batch
                    .files
                    .retain(|file| file.recorded.is_none() || !entries.contains(&file.entry));
            }
        }
        for Delivery { download, .. } in &deliveries {
            self.unclaimed.retain(|entry| entry.download != download.name);
            self.downloads.retain(|kept| kept.name != download.name || !kept.sha256.is_empty());
        }

        for Delivery { download, batches, nameless, clutter } in deliveries {
            for batch in batches {
                self.add(Batch { run, ..batch });
            }
            let nameless = nameless.into_iter().map(|file| (file.entry, false));
            for (entry, is_clutter) in nameless.chain(clutter.into_iter().map(|path| (path, true)))
            {
                self.unclaimed.push(Unclaimed {
                    download: download.name.clone(),
                    entry,
                    is_clutter,
                });
            }
            if !self.downloads.contains(&download) {
                self.downloads.push(download);
            }
        }
    }

    /// Files that were seen before keep their place, so that an old download undoes no later fix.
    fn add(&mut self, mut batch: Batch) {
        let kept = self.batches.entry(folded(&batch.key)).or_default();
        let fix = kept.iter().rposition(|old| old.is_plain() && old.download != batch.download);
        let fix = fix.unwrap_or(0);
        let before_fix = kept[..fix].iter().filter(|old| old.lms == batch.lms);
        let before_fix = Vec::from_iter(before_fix.flat_map(|old| &old.files));
        batch.files.retain(|file| !before_fix.iter().any(|old| old.is_same(file)));
        if batch.files.is_empty() {
            return;
        }

        let last_from_there = kept.iter().rposition(|old| old.download == batch.download);
        let mut since = kept[last_from_there.unwrap_or(0)..].iter_mut();
        if let Some(seen) = since.find(|old| old.run < batch.run && old.has_same_files(&batch)) {
            *seen = Batch { run: seen.run, ..batch };
            return;
        }
        // What is still there, perhaps renamed, is now in the new batch.
        let since_fix = kept[fix..].iter_mut();
        for old in since_fix.filter(|old| old.run < batch.run && old.download == batch.download) {
            old.files.retain(|file| {
                !file.content.sha256().is_empty()
                    && batch.files.iter().all(|new| new.content != file.content)
            });
        }
        kept.push(batch);
    }
}
