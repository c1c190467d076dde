//! From downloads to the one file that counts for each student and exercise.

mod blackboard;
mod choice;
mod download;
mod lms;
mod naming;
mod reading;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use problems::{EXERCISES, Exercise};
use unicode_normalization::UnicodeNormalization;

pub use choice::{Pick, Submission};
pub use lms::Lms;

use crate::Gradebook;
use choice::Handed;
use download::Content;
use lms::Claim;

pub struct Intake {
    /// The assigned exercises.
    pub exercises: Vec<&'static Exercise>,
    /// Everyone in a download or the gradebook, in order of key.
    pub students: Vec<Student>,
    /// Every entry: its path, its student's key, and what became of it.
    pub ledger: Vec<[String; 3]>,
    pub warnings: Vec<String>,
    systems: Vec<(String, Lms)>,
}

pub struct Student {
    pub key: String,
    pub name: String,
    /// One for each assigned exercise.
    pub picks: Vec<Pick>,
}

/// A student, before the files are chosen among.
#[derive(Default)]
struct Sender {
    key: String,
    name: String,
    is_on_roster: bool,
    files: Vec<Handed>,
}

/// The form in which keys are compared.
pub fn folded(key: &str) -> String {
    key.trim().nfc().collect::<String>().to_lowercase()
}

/// The picks in a folder that holds one student's files, in the order of `exercises`.
pub fn one_submission(folder: &Path, exercises: &[&'static Exercise]) -> Result<Vec<Pick>> {
    let entries = download::list(folder, Path::new(""))?;
    let work = entries.into_iter().filter(|entry| !matches!(entry.content, Content::Clutter));
    let handed = |entry: download::Entry| {
        let path = entry.parts.join("/");
        Handed::new(path, Claim { own: entry.parts, ..Claim::default() }, &entry.content, exercises)
    };
    let mut files: Vec<Handed> = work.map(handed).collect();
    choice::set_aside_extras(&mut files);
    Ok(exercises.iter().map(|exercise| choice::pick(&mut files, exercise)).collect())
}

impl Intake {
    /// With no `named` exercises, those in the downloads are assigned. `output` is not read.
    pub fn read(
        downloads: &[PathBuf],
        output: &Path,
        gradebook: Option<&Gradebook>,
        named: &[&'static Exercise],
    ) -> Result<Intake> {
        let mut intake = Intake {
            exercises: Vec::new(),
            students: Vec::new(),
            ledger: Vec::new(),
            warnings: Vec::new(),
            systems: Vec::new(),
        };
        let mut senders: BTreeMap<String, Sender> = BTreeMap::new();
        for (key, name) in gradebook.iter().flat_map(|gradebook| gradebook.roster()) {
            senders.insert(
                folded(key),
                Sender { key: key.to_owned(), name, is_on_roster: true, files: Vec::new() },
            );
        }
        for download in downloads {
            intake.take_in(
                download,
                output,
                &mut senders,
                if named.is_empty() { EXERCISES } else { named },
            )?;
        }
        intake.check_systems(gradebook)?;

        senders.values_mut().for_each(|sender| choice::set_aside_extras(&mut sender.files));
        let evident: Vec<&Exercise> = senders
            .values()
            .flat_map(|sender| &sender.files)
            .filter_map(Handed::evident_exercise)
            .collect();
        let assigned = if named.is_empty() { &evident[..] } else { named };
        intake.exercises =
            EXERCISES.iter().copied().filter(|exercise| assigned.contains(exercise)).collect();
        ensure!(
            !intake.exercises.is_empty(),
            "no file in the download tells its exercise, as `Last_First_rec.rs` does. Check the download, or name the exercises with --exercise"
        );
        if gradebook.is_some() {
            intake.warn_of_roster(&senders);
        }

        let handed_in = senders.values().filter(|sender| !sender.files.is_empty()).count();
        for Sender { key, name, mut files, .. } in senders.into_values() {
            let picks = intake
                .exercises
                .iter()
                .map(|exercise| choice::pick(&mut files, exercise))
                .collect();
            intake
                .ledger
                .extend(files.into_iter().map(|file| [file.entry, key.clone(), file.fate]));
            intake.students.push(Student {
                name: if name.is_empty() { key.clone() } else { name },
                key,
                picks,
            });
        }
        if named.is_empty() {
            intake.warn_of_strays(handed_in);
        }
        Ok(intake)
    }

    /// Which system each download came from, and what it holds.
    pub fn summary(&self) -> String {
        let systems = self.systems.iter().map(|(download, lms)| format!("{download} ({lms:?})"));
        let names: Vec<&str> = self.exercises.iter().map(|exercise| exercise.name).collect();
        let (systems, students) =
            (systems.collect::<Vec<_>>().join(", "), text::count(self.students.len(), "student"));
        format!("{systems}: {students}, assigned {}.", names.join(", "))
    }

    /// For each student, every entry's fate and whatever cannot be marked.
    pub fn listing(&self) -> String {
        let mut entries: BTreeMap<&str, String> = BTreeMap::new();
        for [entry, key, fate] in &self.ledger {
            *entries.entry(key).or_default() += &format!(
                "  {}\n    -> {}\n",
                text::one_line(entry, 300),
                text::one_line(fate, 300)
            );
        }
        let mut listing =
            entries.get("").map(|nobodys| format!("No student\n{nobodys}")).unwrap_or_default();
        for Student { key, name, picks } in &self.students {
            listing += &format!("{} ({})\n", text::one_line(key, 100), text::one_line(name, 100));
            listing += entries.get(key.as_str()).map_or("", String::as_str);
            for (exercise, pick) in self.exercises.iter().zip(picks) {
                match pick {
                    Pick::File(_) => {}
                    Pick::Review(reason) => {
                        listing += &format!("  {}: needs-review: {reason}\n", exercise.name)
                    }
                    Pick::Missing => listing += &format!("  {}: missing\n", exercise.name),
                }
            }
        }
        listing
    }

    fn take_in(
        &mut self,
        download: &Path,
        output: &Path,
        senders: &mut BTreeMap<String, Sender>,
        possible: &[&'static Exercise],
    ) -> Result<()> {
        let entries = download::list(download, output)?;
        let label = text::one_line(
            &download.file_name().unwrap_or(download.as_os_str()).to_string_lossy(),
            200,
        );
        let roster: Vec<&str> = senders
            .values()
            .filter(|sender| sender.is_on_roster)
            .map(|sender| sender.key.as_str())
            .collect();
        let (lms, claims) = lms::identify(
            &entries,
            &download.file_stem().unwrap_or_default().to_string_lossy(),
            &roster,
        );

        let mut nobodys = Vec::new();
        for (entry, claim) in entries.into_iter().zip(claims) {
            let path = format!("{label}/{}", entry.parts.join("/"));
            match (&entry.content, claim) {
                (Content::Clutter, _) => {
                    self.ledger.push([path, String::new(), "not used: holds no work".to_owned()])
                }
                (content, Some(claim)) => {
                    let sender = senders
                        .entry(folded(&claim.key))
                        .or_insert_with(|| Sender { key: claim.key.clone(), ..Sender::default() });
                    if sender.name.is_empty() {
                        sender.name.clone_from(&claim.name);
                    }
                    sender.files.push(Handed::new(path, claim, content, possible));
                }
                (_, None) => {
                    nobodys.push(entry.parts.join("/"));
                    self.ledger.push([
                        path,
                        String::new(),
                        "not used: its name tells no student".to_owned(),
                    ]);
                }
            }
        }
        self.warn(&format!("in {label}, but no student's"), &nobodys);
        self.systems.push((label, lms));
        Ok(())
    }

    /// Canvas and Moodle both number their students, so mixing them would swap marks.
    fn check_systems(&self, gradebook: Option<&Gradebook>) -> Result<()> {
        let gradebook = gradebook.map(|gradebook| ("the gradebook".to_owned(), gradebook.lms()));
        let mut systems =
            self.systems.iter().chain(&gradebook).filter(|(_, lms)| *lms != Lms::Plain);
        let Some((first, lms)) = systems.next() else { return Ok(()) };
        systems.try_for_each(|(other, other_lms)| {
            ensure!(other_lms == lms, "{first} is from {lms:?}, but {other} is from {other_lms:?}; take both from one system");
            Ok(())
        })
    }

    fn warn_of_roster(&mut self, senders: &BTreeMap<String, Sender>) {
        let strangers: Vec<String> = senders
            .values()
            .filter(|sender| !sender.is_on_roster)
            .map(|sender| sender.key.clone())
            .collect();
        self.warn("not in the gradebook, so marked but not uploaded", &strangers);
        let (absent, roster) = (
            senders.values().filter(|sender| sender.files.is_empty()).count(),
            senders.len() - strangers.len(),
        );
        if absent * 4 > roster {
            self.warnings.push(format!(
                "{absent} of the {roster} students in the gradebook have nothing in the download. Is it whole? Blackboard's \"select all\" ticks only the visible page."
            ));
        }
    }

    /// One student's extra file would make the exercise `missing` for all the others.
    fn warn_of_strays(&mut self, handed_in: usize) {
        for (index, exercise) in self.exercises.iter().enumerate() {
            let sent = self
                .students
                .iter()
                .filter(|student| !matches!(student.picks[index], Pick::Missing))
                .count();
            if sent * 2 < handed_in {
                self.warnings.push(format!(
                    "only {sent} of {handed_in} students handed in {}. If it was not assigned, name those that were with --exercise.",
                    exercise.name
                ));
            }
        }
    }

    fn warn(&mut self, what: &str, names: &[String]) {
        if !names.is_empty() {
            self.warnings.push(format!(
                "{what} ({}): {}",
                names.len(),
                text::one_line(&names.join(", "), 300)
            ));
        }
    }
}
