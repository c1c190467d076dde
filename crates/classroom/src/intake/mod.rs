//! From downloads to the one file that counts for each student and exercise.
//!
//! `inbox` keeps the files from run to run, and `linking` says whose they
//! are. Then `handed` reads each student's files, and `choice` chooses among them.

mod choice;
mod handed;
pub mod inbox;
pub mod linking;
pub mod other_assignment;
mod reading;
mod telling;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use grader::Templates;
use problems::{EXERCISES, Exercise};

pub use choice::{Pick, Submission};

use crate::Gradebook;
use crate::listing::{self, Content};
use crate::lms::{Claim, Lms, Roster, Row, canvas};
use crate::naming::folded;
use crate::timing::{Moment, Timing};
use handed::{Fate, Handed};
use inbox::{Batch, Delivery, Download, File, Inbox};
use reading::Reader;

pub struct Intake {
    /// The assigned exercises.
    pub exercises: Vec<&'static Exercise>,
    /// Everyone in a download or the gradebook, in order of key.
    pub students: Vec<Student>,
    /// Every entry: its path, its student's key, and what became of it.
    pub ledger: Vec<[String; 3]>,
    pub warnings: Vec<String>,
    pub(crate) downloads: Vec<Download>,
    pub(crate) due: Option<Moment>,
    /// Whether a student with no file may well have handed one in.
    pub(crate) is_doubtful: bool,
}

pub struct Student {
    pub key: String,
    pub name: String,
    /// One for each assigned exercise.
    pub picks: Vec<Pick>,
    /// Of their last attempt.
    pub(crate) timing: Timing,
    pub(crate) is_draft: bool,
    /// The names of the files that were taken for no solution.
    pub(crate) other_files: Vec<String>,
    /// In the zip that takes feedback back, where the LMS has one.
    pub(crate) feedback_name: Option<String>,
}

/// All that decides which files count, but the files themselves.
pub(crate) struct Terms<'a> {
    pub gradebook: Option<&'a Gradebook>,
    /// If there are none, those of `offered` that are in the files are assigned.
    pub named: &'a [&'static Exercise],
    /// Whether this run named them. Kept ones may have been taken from a stray file.
    pub are_confirmed: bool,
    pub offered: &'a [&'static Exercise],
    pub templates: &'a Templates,
    pub due: Option<Moment>,
}

/// A student, before the files are chosen among.
struct Sender<'a> {
    key: String,
    name: String,
    row: Option<&'a Row>,
    files: Vec<Handed<'a>>,
}

/// The picks in a folder that holds one student's files, in the order of `exercises`.
pub fn one_submission(folder: &Path, exercises: &[&'static Exercise]) -> Result<Vec<Pick>> {
    one_submission_from(folder, exercises, &Templates::default())
}

/// As [`one_submission`], in a course that has its own templates.
pub fn one_submission_from(
    folder: &Path,
    exercises: &[&'static Exercise],
    templates: &Templates,
) -> Result<Vec<Pick>> {
    let mut batch = Batch::new("", "", Lms::Plain);
    for listing::Entry { parts, content } in listing::list(folder, Path::new(""))? {
        if content != Content::Clutter {
            let (entry, claim) = (parts.join("/"), Claim { own: parts, ..Claim::default() });
            batch.files.push(File { entry, claim, content, recorded: None });
        }
    }
    let mut files = handed::read(&[&batch], "", &Reader::new(exercises, templates));
    Ok(exercises.iter().map(|exercise| choice::pick(&mut files, exercise)).collect())
}

/// The keys in the gradebook, and those that a marks folder has met.
pub(crate) fn roster(gradebook: Option<&Gradebook>, inbox: &Inbox) -> Roster {
    let rows = gradebook.iter().flat_map(|gradebook| &gradebook.layout.rows);
    rows.map(|row| folded(&row.key)).chain(inbox.batches.keys().cloned()).collect()
}

/// The exercises that these hold work on.
pub(crate) fn exercises_in(batches: &[&Batch], terms: &Terms) -> Vec<&'static Exercise> {
    let reader = terms.reader();
    let read = |&batch| handed::read(&[batch], "", &reader);
    evident(&Vec::from_iter(batches.iter().flat_map(read)), terms.offered)
}

fn evident<'a>(
    files: impl IntoIterator<Item = &'a Handed<'a>>,
    among: &[&'static Exercise],
) -> Vec<&'static Exercise> {
    let found: Vec<_> = files.into_iter().filter_map(Handed::evident_exercise).collect();
    among.iter().copied().filter(|exercise| found.contains(exercise)).collect()
}

impl Terms<'_> {
    fn reader(&self) -> Reader<'_> {
        Reader::new(if self.named.is_empty() { self.offered } else { self.named }, self.templates)
    }
}

impl Intake {
    /// With no `named` exercises, those in the downloads are assigned. `output` is not read.
    pub fn read(
        downloads: &[PathBuf],
        output: &Path,
        gradebook: Option<&Gradebook>,
        named: &[&'static Exercise],
    ) -> Result<Intake> {
        let mut inbox = Inbox::default();
        let roster = roster(gradebook, &inbox);
        let deliveries = downloads.iter().map(|path| Delivery::read(path, output, &roster));
        let deliveries = deliveries.collect::<Result<Vec<_>>>()?;
        linking::check_systems(&inbox, &deliveries, gradebook)?;
        inbox.take_in(deliveries);
        let templates = &Templates::default();
        let (are_confirmed, offered) = (!named.is_empty(), EXERCISES);
        let terms = Terms { gradebook, named, are_confirmed, offered, templates, due: None };
        Intake::of(&inbox, &terms)
    }

    pub(crate) fn of(inbox: &Inbox, terms: &Terms) -> Result<Intake> {
        let links = linking::link(inbox, terms.gradebook)?;
        let mut senders: BTreeMap<String, Sender> = BTreeMap::new();
        for row in terms.gradebook.iter().flat_map(|gradebook| &gradebook.layout.rows) {
            let (key, name) = (row.key.clone(), row.name.clone());
            senders.insert(folded(&key), Sender { key, name, row: Some(row), files: Vec::new() });
        }
        let reader = terms.reader();
        for (folded, (key, batches)) in links.senders {
            let stranger = Sender { key, name: String::new(), row: None, files: Vec::new() };
            let sender = senders.entry(folded).or_insert(stranger);
            if let Some(named) = batches.iter().rfind(|batch| !batch.name.is_empty())
                && sender.name.is_empty()
            {
                sender.name.clone_from(&named.name);
            }
            sender.files = handed::read(&batches, &sender.name, &reader);
        }

        let evident = evident(senders.values().flat_map(|sender| &sender.files), terms.offered);
        let assigned = if terms.named.is_empty() { &evident[..] } else { terms.named };
        ensure!(
            !assigned.is_empty(),
            "no file in the download tells its exercise, as `Last_First_{}.rs` does. Check the download, or name the exercises with --exercise",
            terms.offered[0].suffix
        );
        let mut intake = Intake {
            exercises: Exercise::chosen(assigned),
            students: Vec::new(),
            ledger: Vec::new(),
            warnings: links.warnings,
            downloads: inbox.downloads.clone(),
            due: terms.due,
            is_doubtful: links.is_doubtful,
        };
        for unclaimed in &inbox.unclaimed {
            let fate = if unclaimed.is_clutter { Fate::Clutter } else { Fate::Nameless };
            intake.ledger.push([unclaimed.entry.clone(), String::new(), fate.to_string()]);
        }
        intake.warn_of(inbox, &senders, terms);
        senders.into_values().for_each(|sender| intake.add(sender));
        Ok(intake)
    }

    fn add(&mut self, Sender { key, name, row, mut files }: Sender) {
        let mut picks: Vec<Pick> =
            self.exercises.iter().map(|exercise| choice::pick(&mut files, exercise)).collect();
        let last = files.iter().max_by_key(|handed| handed.when);
        let mut timing = last.map(|handed| handed.file.claim.timing).unwrap_or_default();
        // Where the gradebook tells when work came in, the download does not.
        if let Some(row) = row.filter(|row| row.timing != Timing::default()) {
            timing = row.timing;
            for pick in &mut picks {
                if let Pick::File(submission) = pick {
                    submission.timing = timing;
                }
            }
        }
        for Handed { file, fate, .. } in &files {
            self.ledger.push([file.entry.clone(), key.clone(), fate.to_string()]);
        }
        let others = files.iter().filter(|handed| handed.fate == Fate::NoSolution);
        self.students.push(Student {
            name: if name.is_empty() { key.clone() } else { name },
            key,
            picks,
            timing,
            is_draft: row.is_some_and(|row| row.is_draft),
            other_files: others.map(Handed::own_name).collect(),
            feedback_name: canvas::feedback_name(files.iter().map(|handed| &handed.file.claim)),
        });
    }
}
