//! All that a marks folder has received, sorted by student. It is built anew on each run.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use anyhow::{Context, Result};
use problem::Exercise;

use crate::listing::{self, Content, Entry};
use crate::lms::{self, Claim, Lms, Roster};
use crate::naming::normalised;
use crate::timing::Timing;

#[derive(Default)]
pub struct FilesByStudent {
    pub downloads: Vec<Download>,
    /// By normalised key, the earliest first.
    pub batches: BTreeMap<String, Vec<Batch>>,
    /// The entries that are no student's.
    pub unclaimed: Vec<Unclaimed>,
}

#[derive(Clone, PartialEq, Eq)]
pub struct Download {
    pub name: String,
    pub lms: Lms,
    /// The assignment's, where the files' names hold it.
    pub title: Option<String>,
    /// Of its files' names and texts. Empty if the first release read it.
    pub sha256: String,
}

/// One student's files in one download.
#[derive(Clone)]
pub struct Batch {
    pub key: String,
    pub name: String,
    pub download: String,
    pub lms: Lms,
    /// Its download's place in `received/`.
    pub number: u32,
    pub files: Vec<ReceivedFile>,
    /// Whether it came with `--student`, so that its files are new whatever they hold.
    pub is_chosen: bool,
    /// What `--exercise` said that it is for.
    pub exercise: Option<&'static Exercise>,
    /// When a worksheet said that it came in.
    pub timing: Timing,
}

#[derive(Clone)]
pub struct ReceivedFile {
    /// Its path, from the download's name on.
    pub entry: String,
    pub claim: Claim,
    pub content: Content,
    pub preview: String,
    pub recorded: Option<FirstReleaseResult>,
}

/// What the first release made of a file, of which it saved too little to be read afresh.
#[derive(Clone)]
pub struct FirstReleaseResult {
    pub exercise: String,
    /// Why it needs review, if it does.
    pub review: Option<String>,
}

#[derive(Clone)]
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
    nameless: Vec<ReceivedFile>,
    clutter: Vec<String>,
}

/// What a download is called in messages and in `received/`.
pub fn download_name(path: &Path) -> String {
    let whole = path.canonicalize().unwrap_or_default();
    let name = path.file_name().or(whole.file_name()).unwrap_or("download".as_ref());
    text::one_line(&name.to_string_lossy(), 200)
}

impl Delivery {
    /// `output` is not read.
    pub fn read(path: &Path, output: &Path, roster: &Roster) -> Result<Delivery> {
        let name = download_name(path);
        let entries = listing::list(path, &name, output)?;
        lms::check_download(&entries).with_context(|| format!("cannot mark {}", path.display()))?;
        Ok(Delivery::new(name, entries, roster))
    }

    pub fn new(name: String, entries: Vec<Entry>, roster: &Roster) -> Delivery {
        let stem = Path::new(&name).file_stem().unwrap_or_default().to_string_lossy();
        let lms::Identified { lms, title, claims } = lms::identify(&entries, &stem, roster);

        let mut batches: BTreeMap<(String, bool), Batch> = BTreeMap::new();
        let (mut nameless, mut clutter, mut listing) = (Vec::new(), Vec::new(), String::new());
        for (Entry { parts, content, preview }, claim) in entries.into_iter().zip(claims) {
            let inside = parts.join("/");
            listing += &format!("{inside} {}\n", content.sha256());
            let entry = if inside == name { inside } else { format!("{name}/{inside}") };
            match claim {
                _ if content == Content::Clutter => clutter.push(entry),
                None => {
                    let claim = Claim { own: parts, is_loose: true, ..Claim::default() };
                    nameless.push(ReceivedFile { entry, claim, content, preview, recorded: None });
                }
                Some(claim) => {
                    let batch = batches.entry((normalised(&claim.key), claim.is_loose));
                    let batch = batch.or_insert_with(|| Batch::new(&claim.key, &name, lms));
                    if batch.name.is_empty() {
                        batch.name.clone_from(&claim.name);
                    }
                    batch.files.push(ReceivedFile {
                        entry,
                        claim,
                        content,
                        preview,
                        recorded: None,
                    });
                }
            }
        }
        let download = Download { name, lms, title, sha256: runner::digest(&[listing.as_bytes()]) };
        Delivery { download, batches: batches.into_values().collect(), nameless, clutter }
    }

    /// Whether it is one person's files, with no key of a student who is known.
    pub fn is_nobodys(&self, known: &Roster) -> bool {
        let is_unknown =
            |batch: &Batch| batch.is_loose() || !known.contains(&normalised(&batch.key));
        self.is_one_persons() && self.batches.iter().all(is_unknown)
    }

    fn is_one_persons(&self) -> bool {
        self.download.lms == Lms::Plain && self.batches.len() <= 1
    }

    /// Does what `--student` asks. All of a mailed file or folder becomes theirs, and of a class's
    /// download only their own files stay.
    pub fn keep_for(&mut self, key: &str, exercise: Option<&'static Exercise>) {
        if self.is_one_persons() {
            let mut given = Batch::new(key, &self.download.name, Lms::Plain);
            given.files.extend(self.batches.drain(..).flat_map(|batch| batch.files));
            given.files.append(&mut self.nameless);
            for ReceivedFile { claim, .. } in &mut given.files {
                (claim.is_loose, claim.is_given) = (false, true);
            }
            self.batches.push(given);
        }
        self.batches.retain(|batch| normalised(&batch.key) == normalised(key));
        for batch in &mut self.batches {
            (batch.is_chosen, batch.exercise) = (true, exercise);
        }
    }
}

impl Batch {
    pub fn new(key: &str, download: &str, lms: Lms) -> Batch {
        Batch {
            key: key.to_owned(),
            name: String::new(),
            download: download.to_owned(),
            lms,
            number: 0,
            files: Vec::new(),
            is_chosen: false,
            exercise: None,
            timing: Timing::default(),
        }
    }

    /// Whether it is known only by a name that the student typed.
    pub fn is_loose(&self) -> bool {
        self.files.first().is_some_and(|file| file.claim.is_loose)
    }

    /// Whether it came by itself, and not in a download.
    pub fn is_mailed(&self) -> bool {
        let is_alone = |file: &ReceivedFile| file.claim.is_given || file.entry == self.download;
        self.lms == Lms::Plain && self.files.first().is_some_and(is_alone)
    }

    pub fn has_same_files(&self, other: &Batch) -> bool {
        let is_there = |file: &ReceivedFile| {
            other
                .files
                .iter()
                .any(|second| file.has_same_place(second) && file.has_same_content(second))
        };
        self.lms == other.lms
            && self.files.len() == other.files.len()
            && self.files.iter().all(is_there)
    }
}

impl ReceivedFile {
    fn has_same_place(&self, other: &ReceivedFile) -> bool {
        let [one, second] = [&self.claim, &other.claim];
        (&one.own, &one.attempt, one.upload) == (&second.own, &second.attempt, second.upload)
    }

    /// Of a file that was not read, only the name is known.
    pub fn has_same_content(&self, other: &ReceivedFile) -> bool {
        if !self.content.sha256().is_empty() {
            self.content.sha256() == other.content.sha256()
        } else if !self.preview.is_empty() && !other.preview.is_empty() {
            self.preview == other.preview
        } else {
            other.content.sha256().is_empty() && self.claim.own == other.claim.own
        }
    }
}

impl FilesByStudent {
    pub fn of(&self, key: &str) -> &[Batch] {
        self.batches.get(&normalised(key)).map_or(&[], Vec::as_slice)
    }

    pub fn has(&self, batch: &Batch) -> bool {
        self.of(&batch.key).iter().any(|earlier| earlier.has_same_files(batch))
    }

    /// `number` is greater than that of any earlier download.
    pub fn add(&mut self, number: u32, delivery: Delivery) {
        let Delivery { download, batches, nameless, clutter } = delivery;
        self.unclaimed.retain(|entry| entry.download != download.name);
        let nameless = nameless.into_iter().map(|file| (file.entry, false));
        for (entry, is_clutter) in nameless.chain(clutter.into_iter().map(|entry| (entry, true))) {
            self.unclaimed.push(Unclaimed { download: download.name.clone(), entry, is_clutter });
        }
        self.downloads.push(download);

        for batch in batches {
            let earlier = self.batches.entry(normalised(&batch.key)).or_default();
            if let Some(recorded) = earlier.iter_mut().find(|old| is_recorded_from(old, &batch)) {
                *recorded = Batch { number: recorded.number, ..batch };
            } else {
                drop_corrected(earlier, &batch);
                earlier.push(Batch { number, ..batch });
            }
        }
    }

    /// A loose file that was later given to a student is no longer under the name that it has. In
    /// a class of loose files with no gradebook, though, that name is a student.
    pub fn drop_given_away(&mut self, has_gradebook: bool) {
        let (mut given, mut class_downloads) = (Vec::new(), BTreeSet::new());
        for batch in self.batches.values().flatten() {
            if batch.files.first().is_some_and(|file| file.claim.is_given) {
                given.push(batch.clone());
            } else if !has_gradebook && batch.lms == Lms::Plain && !batch.is_mailed() {
                class_downloads.insert(batch.number);
            }
        }
        for batches in self.batches.values_mut() {
            batches.retain(|old| {
                !old.is_loose()
                    || class_downloads.contains(&old.number)
                    || !given.iter().any(|new| new.number > old.number && old.has_same_files(new))
            });
        }
        self.batches.retain(|_, batches| !batches.is_empty());
    }
}

/// Whether `old` is what the first release saved of this very batch, which then takes its place.
fn is_recorded_from(old: &Batch, batch: &Batch) -> bool {
    let is_there = |file: &ReceivedFile| {
        let is_lost = file.content == Content::Foreign;
        let is_same = |second: &ReceivedFile| {
            file.has_same_place(second) && (is_lost || file.has_same_content(second))
        };
        file.recorded.is_some() && batch.files.iter().any(is_same)
    };
    !batch.is_chosen && !old.files.is_empty() && old.files.iter().all(is_there)
}

/// In a plain folder that is given again, the instructor may have renamed a file or removed one
/// that cannot be marked. Its old entry must not go on waiting for review.
fn drop_corrected(earlier: &mut [Batch], batch: &Batch) {
    if batch.lms != Lms::Plain || batch.is_mailed() {
        return;
    }
    for old in earlier.iter_mut().filter(|old| old.download == batch.download) {
        old.files.retain(|file| {
            let is_renamed = batch.files.iter().any(|new| file.has_same_content(new));
            batch.files.iter().any(|new| file.has_same_place(new))
                || !is_renamed && !file.content.sha256().is_empty()
        });
    }
}
