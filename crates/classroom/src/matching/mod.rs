//! From downloads to the one file that counts for each student and exercise.
//!
//! `by_student` sorts the files by student, and `linking` joins them to the gradebook. Then `candidate`
//! reads each student's files, `attempts` puts them in order, and `choice` chooses among them.

mod attempts;
pub mod by_student;
mod candidate;
mod choice;
mod class;
mod comments;
pub mod disagreement;
pub mod linking;
mod new_downloads;
pub mod other_assignment;
mod reading;
mod warnings;
pub mod worksheet;

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use anyhow::{Result, ensure};
use grader::Templates;
use problem::Exercise;

pub use choice::{Pick, PickDetails, Submission};
pub(crate) use class::match_class;

use crate::Gradebook;
use crate::listing::{self, Content, Entry};
use crate::lms::{Claim, Lms, Roster, Row, canvas};
use crate::naming::normalised;
use crate::timing::{Deadline, LateWork, Moment};
use by_student::{Batch, Download, FilesByStudent, ReceivedFile};
use candidate::{Candidate, Decision};
use reading::Reader;

/// An exercise is taken as assigned only if one student in so many handed it in.
const RAREST_ASSIGNED: usize = 10;

pub struct Matched {
    /// The assigned exercises.
    pub exercises: Vec<&'static Exercise>,
    /// Everyone in a download or the gradebook, in order of key.
    pub students: Vec<Student>,
    /// Every entry of every download.
    pub ledger: Vec<LedgerRow>,
    pub warnings: Vec<String>,
    pub(crate) downloads: Vec<Download>,
    pub(crate) late_work: LateWork,
    /// What seems to be assigned, if the files leave room for doubt.
    pub(crate) likely_exercises: Option<Vec<&'static Exercise>>,
    /// Whether a student with no file may well have handed one in.
    pub(crate) is_doubtful: bool,
}

#[derive(Clone)]
pub struct LedgerRow {
    pub entry: String,
    /// Empty if it is nobody's.
    pub student: String,
    /// What became of it.
    pub fate: String,
}

/// A file that a person may have to read.
pub struct Readable {
    pub name: String,
    pub text: String,
}

pub struct Student {
    pub key: String,
    pub name: String,
    /// One for each assigned exercise.
    pub picks: Vec<Pick>,
    /// One for each pick.
    pub(crate) pick_details: Vec<PickDetails>,
    /// Unless an override gives them another.
    pub(crate) deadline: Deadline,
    /// What they wrote with their attempts.
    pub(crate) comments: Vec<String>,
    /// Where their files start in the ledger.
    pub(crate) first_entry: usize,
    pub(crate) is_draft: bool,
    /// Those that were taken for no solution.
    pub(crate) other_files: Vec<Readable>,
    /// In the zip that takes feedback back, where the LMS has one.
    pub(crate) feedback_name: Option<String>,
}

/// All that decides which files count, but the files themselves.
#[derive(Clone, Copy)]
pub(crate) struct MatchSettings<'a> {
    pub gradebook: Option<&'a Gradebook>,
    /// If there are none, those of `offered` that are in the files are assigned.
    pub named: &'a [&'static Exercise],
    /// Whether this run named them. Saved ones may have been taken from a stray file.
    pub are_confirmed: bool,
    pub offered: &'a [&'static Exercise],
    pub templates: &'a Templates,
    pub due: Option<Moment>,
    pub late_work: LateWork,
}

/// A student, before the files are chosen among.
struct Sender<'a> {
    key: String,
    name: String,
    row: Option<&'a Row>,
    files: Vec<Candidate<'a>>,
}

/// The picks in a folder that holds one student's files, in the order of `exercises`.
pub fn one_submission(
    folder: &Path,
    exercises: &[&'static Exercise],
    templates: &Templates,
) -> Result<Vec<Pick>> {
    let mut batch = Batch::new("", "", Lms::Plain);
    let name = by_student::download_name(folder);
    for Entry { parts, content, preview } in listing::list(folder, &name, Path::new(""))? {
        if content != Content::Clutter {
            let (entry, claim) = (parts.join("/"), Claim { own: parts, ..Claim::default() });
            batch.files.push(ReceivedFile { entry, claim, content, preview, recorded: None });
        }
    }
    let mut files = candidate::read(&[&batch], "", &Reader::new(exercises, templates));
    Ok(exercises.iter().map(|exercise| choice::pick(&mut files, exercise).0).collect())
}

/// The keys in the gradebook, and those that a marks folder has met.
pub(crate) fn roster(gradebook: Option<&Gradebook>, by_student: &FilesByStudent) -> Roster {
    let rows = gradebook.iter().flat_map(|gradebook| &gradebook.layout.rows);
    rows.map(|row| normalised(&row.key)).chain(by_student.batches.keys().cloned()).collect()
}

/// The exercises that these hold work on.
pub(crate) fn exercises_in(batches: &[&Batch], settings: &MatchSettings) -> Vec<&'static Exercise> {
    let reader = settings.reader();
    let read = |&batch| candidate::read(&[batch], "", &reader);
    evident(&Vec::from_iter(batches.iter().flat_map(read)), settings.offered)
}

fn evident<'a>(
    files: impl IntoIterator<Item = &'a Candidate<'a>>,
    among: &[&'static Exercise],
) -> Vec<&'static Exercise> {
    let found: Vec<_> = files.into_iter().filter_map(Candidate::evident_exercise).collect();
    among.iter().copied().filter(|exercise| found.contains(exercise)).collect()
}

impl Student {
    pub(crate) fn has_handed_in(&self) -> bool {
        !self.is_draft && self.picks.iter().any(|pick| !matches!(pick, Pick::Missing))
    }
}

impl MatchSettings<'_> {
    fn reader(&self) -> Reader<'_> {
        Reader::new(if self.named.is_empty() { self.offered } else { self.named }, self.templates)
    }
}

impl Matched {
    pub(crate) fn of(by_student: &FilesByStudent, settings: &MatchSettings) -> Result<Matched> {
        let links = linking::link(by_student, settings.gradebook)?;
        let mut senders: BTreeMap<String, Sender> = BTreeMap::new();
        for row in settings.gradebook.iter().flat_map(|gradebook| &gradebook.layout.rows) {
            let (key, name) = (row.key.clone(), row.name.clone());
            senders
                .insert(normalised(&key), Sender { key, name, row: Some(row), files: Vec::new() });
        }
        let reader = settings.reader();
        for (normal_key, (key, batches)) in links.senders {
            let stranger = Sender { key, name: String::new(), row: None, files: Vec::new() };
            let sender = senders.entry(normal_key).or_insert(stranger);
            if let Some(named) = batches.iter().rfind(|batch| !batch.name.is_empty())
                && sender.name.is_empty()
            {
                sender.name.clone_from(&named.name);
            }
            sender.files = candidate::read(&batches, &sender.name, &reader);
        }

        let common = common_exercises(&senders, settings.offered);
        let assigned = if settings.named.is_empty() { &common[..] } else { settings.named };
        ensure!(
            !assigned.is_empty(),
            "no file in the download tells its exercise, as `Last_First_{}.rs` does. Check the download, or name the exercises with --exercise",
            settings.offered[0].suffix
        );
        let mut matched = Matched {
            exercises: problems::chosen(assigned),
            students: Vec::new(),
            ledger: Vec::new(),
            warnings: links.warnings,
            downloads: by_student.downloads.clone(),
            late_work: settings.late_work,
            likely_exercises: likely_exercises(&senders, settings.offered),
            is_doubtful: links.is_doubtful,
        };
        for unclaimed in &by_student.unclaimed {
            let decision =
                if unclaimed.is_clutter { Decision::Clutter } else { Decision::Nameless };
            matched.ledger.push(LedgerRow {
                entry: unclaimed.entry.clone(),
                student: String::new(),
                fate: decision.to_string(),
            });
        }
        matched.warn_of(by_student, &senders, settings);
        let usual_due = usual_due(settings.gradebook);
        let standard_lines =
            comments::standard_lines(senders.values().map(|sender| &sender.files[..]));
        for sender in senders.into_values() {
            let own = sender.row.map_or(Deadline::None, |row| row.deadline);
            let has_extension = sender.row.is_some_and(|row| row.has_extension);
            let is_not_early = |own| has_extension || usual_due.is_some_and(|usual| own >= usual);
            let deadline = match (own, settings.due) {
                (Deadline::None, Some(due)) => Deadline::Class(due),
                // The instructor allows the whole class more time than the LMS does. Only a student
                // who was set an earlier date than the class keeps it.
                (Deadline::Own(own), Some(due)) if own < due && is_not_early(own) => {
                    Deadline::Class(due)
                }
                _ => own,
            };
            let comments = comments::comments(&sender.files, &standard_lines);
            matched.add(sender, deadline, comments);
        }
        Ok(matched)
    }

    fn add(
        &mut self,
        Sender { key, name, row, mut files }: Sender,
        deadline: Deadline,
        comments: Vec<String>,
    ) {
        let (picks, pick_details) =
            self.exercises.iter().map(|exercise| choice::pick(&mut files, exercise)).unzip();
        self.warn_of_ambiguous(&key, &files);
        let first_entry = self.ledger.len();
        let mut other_files = Vec::new();
        for one in &files {
            self.ledger.push(LedgerRow {
                entry: one.file.entry.clone(),
                student: key.clone(),
                fate: one.decision.to_string(),
            });
            if one.decision == Decision::NoSolution {
                other_files.retain(|other: &Readable| other.name != one.own_name());
                other_files.push(Readable { name: one.own_name(), text: one.text().to_owned() });
            }
        }
        self.students.push(Student {
            name: if name.is_empty() { key.clone() } else { name },
            key,
            picks,
            pick_details,
            deadline,
            comments,
            first_entry,
            is_draft: row.is_some_and(|row| row.is_draft),
            other_files,
            feedback_name: canvas::feedback_name(files.iter().map(|one| &one.file.claim)),
        });
    }
}

/// How many students handed in an exercise, and how many handed in anything.
fn count_handed_in(
    senders: &BTreeMap<String, Sender>,
    exercise: &'static Exercise,
) -> (usize, usize) {
    let has_it = |sender: &&Sender| !evident(&sender.files, &[exercise]).is_empty();
    let all = senders.values().filter(|sender| !sender.files.is_empty()).count();
    (senders.values().filter(has_it).count(), all)
}

/// One student's stray file must not make an exercise `missing` for all the others.
fn common_exercises(
    senders: &BTreeMap<String, Sender>,
    offered: &[&'static Exercise],
) -> Vec<&'static Exercise> {
    let mut common = offered.to_vec();
    common.retain(|exercise| {
        let (sent, all) = count_handed_in(senders, exercise);
        sent > 0 && sent * RAREST_ASSIGNED >= all
    });
    common
}

/// Those that half of the class handed in. There is nothing to doubt if all the work is on one
/// problem, unless few handed in one of its exercises.
fn likely_exercises(
    senders: &BTreeMap<String, Sender>,
    offered: &[&'static Exercise],
) -> Option<Vec<&'static Exercise>> {
    let (mut problems, mut likely) = (BTreeSet::new(), Vec::new());
    for &exercise in offered {
        let (sent, all) = count_handed_in(senders, exercise);
        if sent > 0 {
            problems.insert(exercise.function());
        }
        if sent > 0 && sent * 2 >= all {
            likely.push(exercise);
        }
    }
    let common = common_exercises(senders, offered);
    if problems.len() <= 1 && likely == common {
        None
    } else {
        Some(if likely.is_empty() { common } else { likely })
    }
}

/// The due date that more than half of a gradebook's students have.
fn usual_due(gradebook: Option<&Gradebook>) -> Option<Moment> {
    let rows = &gradebook?.layout.rows;
    let mut counts: BTreeMap<Moment, usize> = BTreeMap::new();
    for row in rows {
        if let Deadline::Own(due) = row.deadline {
            *counts.entry(due).or_default() += 1;
        }
    }
    counts.into_iter().find(|(_, count)| 2 * count > rows.len()).map(|(due, _)| due)
}
