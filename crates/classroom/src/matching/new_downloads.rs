//! Takes in the downloads that a run is given.

use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};
use problem::Exercise;

use crate::Options;
use crate::lms::Roster;
use crate::matching::by_student::{Batch, Delivery, FilesByStudent};
use crate::matching::disagreement::GivenTogether;
use crate::matching::{self, MatchSettings, other_assignment};
use crate::naming::normalised;
use crate::paths::RECEIVED;
use crate::store::{Origin, Received, ReceivedInfo, Saved};

pub struct NewDownloads<'a> {
    pub options: &'a Options,
    pub settings: &'a MatchSettings<'a>,
    /// The one student whose files are taken. On a folder's first run, everyone's are.
    pub student: Option<&'a str>,
    /// The exercises that were assigned until now.
    pub before: &'a [&'static Exercise],
    pub is_same_column: bool,
}

impl NewDownloads<'_> {
    /// Adds each new download to `saved` and to `by_student`. Gives warnings.
    pub fn take_in(
        &self,
        saved: &mut Saved,
        by_student: &mut FilesByStudent,
    ) -> Result<Vec<String>> {
        let is_rerun = !saved.received.is_empty();
        let stated = match (self.student, &self.options.exercises[..]) {
            (Some(_), &[exercise]) => Some(exercise),
            _ => None,
        };
        let info = ReceivedInfo {
            student: self.student.map(String::from),
            exercise: stated.map(|exercise| exercise.name.to_owned()),
            ..ReceivedInfo::default()
        };
        let (mut warnings, mut unassigned) = (Vec::new(), Vec::new());
        let mut together = GivenTogether::default();
        for (path, mut delivery) in self.read(by_student)? {
            if let Some(key) = self.student {
                delivery.keep_for(key, stated);
            }
            let name = delivery.download.name.clone();
            if let Some(earlier) = self.same_as(path, &delivery, &info, saved, by_student)? {
                warnings.push(given_again(&name, earlier));
                continue;
            }
            if let Some(key) = self.student
                && delivery.batches.iter().any(Batch::is_mailed)
            {
                warnings.extend(self.given_to_another(path, &name, key, saved)?);
            }
            if is_rerun {
                self.check_assignment(by_student, &delivery, &mut unassigned)?;
            }
            if self.options.downloads.len() > 1 {
                together.add(&delivery, self.settings)?;
            }
            let (number, origin) = (saved.next_number(), Origin::File(path.clone()));
            saved.received.push(Received::new(number, &name, origin, info.clone()));
            by_student.add(number, delivery);
        }
        if !unassigned.is_empty() && self.options.exercises.is_empty() {
            warnings.push(format!(
                "the download has work on {}, which is not assigned here. To change that, name all that are with --exercise.",
                names(&problems::chosen(&unassigned))
            ));
        }
        Ok(warnings)
    }

    /// With `--student`, each must be a mailed file, or a download that has files of theirs.
    fn read(&self, by_student: &FilesByStudent) -> Result<Vec<(&PathBuf, Delivery)>> {
        let Options { downloads, out, .. } = self.options;
        let mut roster: Roster = matching::roster(self.settings.gradebook, by_student);
        let (known, mut deliveries) = (roster.clone(), Vec::new());
        for path in downloads {
            let is_out = out.is_dir() && path.canonicalize().ok() == out.canonicalize().ok();
            ensure!(!is_out, "the download and --out are the same folder; give --out a new one");
            let delivery = Delivery::read(path, out, &roster)?;
            roster.extend(delivery.batches.iter().map(|batch| normalised(&batch.key)));
            deliveries.push((path, delivery));
        }
        let Some(key) = self.student else { return Ok(deliveries) };
        // Beside a class's download, a loose file could be anybody's.
        let are_mailed = deliveries.iter().all(|(_, delivery)| delivery.is_nobodys(&known));
        let mut theirs = Vec::new();
        for (path, delivery) in deliveries {
            let is_there =
                delivery.batches.iter().any(|batch| normalised(&batch.key) == normalised(key));
            ensure!(is_there || known.contains(&normalised(key)), unknown(key));
            if is_there || are_mailed {
                theirs.push((path, delivery));
            } else if !by_student.downloads.contains(&delivery.download) {
                bail!(
                    "{} has nothing of `{key}`'s; give their file alone, or no download",
                    path.display()
                );
            }
        }
        Ok(theirs)
    }

    /// The very same download, if it was given before in the same way.
    fn same_as<'s>(
        &self,
        path: &Path,
        delivery: &Delivery,
        info: &ReceivedInfo,
        saved: &'s Saved,
        by_student: &FilesByStudent,
    ) -> Result<Option<&'s Received>> {
        let name = &delivery.download.name;
        for earlier in saved.received.iter().rev() {
            let (is_same, has_same_name) = match &earlier.origin {
                Origin::Migrated(migrated) => {
                    let mut downloads = migrated.downloads.iter();
                    let has_same_name = downloads.clone().any(|old| old.name == *name);
                    let is_listed = downloads.any(|old| old.sha256 == delivery.download.sha256);
                    (is_listed && has_every_source(by_student, delivery), has_same_name)
                }
                Origin::File(_) => {
                    let way = |one: &ReceivedInfo| {
                        (one.student.as_deref().map(normalised), one.exercise.clone())
                    };
                    if way(&earlier.info) != way(info) {
                        continue;
                    }
                    (earlier.is_copy_of(path, name, &self.options.out)?, earlier.name == *name)
                }
            };
            if is_same {
                return Ok(Some(earlier));
            }
            // A folder is read as it now is, even if it was once like this before.
            if has_same_name && path.is_dir() {
                break;
            }
        }
        Ok(None)
    }

    /// A warning, if this mailed file still counts for another student. The likely cause is a slip
    /// in the key, which the instructor is now putting right.
    fn given_to_another(
        &self,
        path: &Path,
        name: &str,
        key: &str,
        saved: &Saved,
    ) -> Result<Option<String>> {
        for earlier in &saved.received {
            let Some(other) = &earlier.info.student else { continue };
            if normalised(other) != normalised(key)
                && earlier.is_copy_of(path, name, &self.options.out)?
            {
                return Ok(Some(format!(
                    "{name} was also given to {other}. If that was a mistake, delete {RECEIVED}/{}, and run this with only --out.",
                    earlier.info.file
                )));
            }
        }
        Ok(None)
    }

    /// Refuses a download of another assignment. Adds the exercises that its new files are of but
    /// that are not assigned to `unassigned`.
    fn check_assignment(
        &self,
        by_student: &FilesByStudent,
        delivery: &Delivery,
        unassigned: &mut Vec<&'static Exercise>,
    ) -> Result<()> {
        let NewDownloads { settings, before, .. } = *self;
        let new = Vec::from_iter(delivery.batches.iter().filter(|batch| !by_student.has(batch)));
        // With the same files, another column or other exercises only put a slip right.
        if new.is_empty() {
            return Ok(());
        }
        let found = matching::exercises_in(&new, settings);
        let (assigned, others): (Vec<&Exercise>, Vec<&Exercise>) =
            found.iter().partition(|one| before.contains(one) || settings.named.contains(one));
        let evidence = if let Some(evidence) = other_assignment::evidence(by_student, delivery) {
            evidence
        } else if !self.is_same_column {
            "both the files and the gradebook's column differ".to_owned()
        } else if before.is_empty() {
            return Ok(());
        } else if !settings.named.iter().any(|one| before.contains(one)) {
            format!("it is of {}, not {}", names(before), names(settings.named))
        } else if new.len() == delivery.batches.len() && assigned.is_empty() && !others.is_empty() {
            format!("{} is of {}, not {}", delivery.download.name, names(&others), names(before))
        } else {
            unassigned.extend(others);
            return Ok(());
        };
        bail!(
            "{} holds another assignment: {evidence}. Give --out a new folder",
            self.options.out.display()
        )
    }
}

/// An earlier release listed a download even where it took only one student's files from it, and
/// a mailed file even where it was given to nobody.
fn has_every_source(by_student: &FilesByStudent, delivery: &Delivery) -> bool {
    delivery.batches.iter().all(|batch| {
        let earlier =
            by_student.of(&batch.key).iter().filter(|old| !batch.is_chosen || old.is_mailed());
        let hashes =
            Vec::from_iter(earlier.flat_map(|old| &old.files).map(|old| old.content.sha256()));
        let mut sources = batch.files.iter().map(|file| file.content.sha256());
        sources.all(|hash| hash.is_empty() || hashes.contains(&hash))
    })
}

fn given_again(name: &str, earlier: &Received) -> String {
    let copy = format!("{RECEIVED}/{}", earlier.info.file);
    let for_one = if earlier.info.student.is_none() {
        " To make only one student's files count, give it with --student KEY."
    } else {
        ""
    };
    let loss = if earlier.info.times.is_empty() {
        ""
    } else {
        " Its saved times are then lost, so work that was on time may count as late."
    };
    format!(
        "{name} was given before, and is in {copy}, so it changes nothing. To make it the newest, delete that copy and give it again.{loss}{for_one}"
    )
}

pub fn unknown(key: &str) -> String {
    format!("no student has the key `{key}`; use one from the `student` column of grades.csv")
}

fn names(exercises: &[&Exercise]) -> String {
    Vec::from_iter(exercises.iter().map(|exercise| exercise.name)).join(" and ")
}
