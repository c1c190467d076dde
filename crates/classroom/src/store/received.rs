//! `received/`: every download and mailed file, as `001-NAME`, `002-NAME` and so on.

use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use super::assignment::{Assignment, ReceivedInfo};
use super::tree;
use crate::legacy::Migrated;
use crate::listing::{self, Entry};
use crate::lms::Roster;
use crate::matching::by_student::{Delivery, FilesByStudent};
use crate::naming::{extension, normalised};
use crate::paths::RECEIVED;
use crate::timing::Timing;

pub struct Received {
    pub number: u32,
    /// The name that it was given under.
    pub name: String,
    pub info: ReceivedInfo,
    pub origin: Origin,
    /// Whether it is in `received/` already.
    pub is_saved: bool,
}

pub enum Origin {
    File(PathBuf),
    Migrated(Migrated),
}

/// `002-late.zip` as 2 and `late.zip`.
pub fn split_name(file: &str) -> Option<(u32, &str)> {
    let (number, name) = file.split_once('-')?;
    // A year, as in `2026-10-05.zip`, is not one of our numbers.
    Some((number.parse().ok().filter(|&number| number < 2000)?, name))
}

/// Of all that is in `received/`, in order.
pub fn names(folder: &Path) -> Result<Vec<String>> {
    let folder = folder.join(RECEIVED);
    let list = || -> io::Result<Vec<String>> {
        let children = fs::read_dir(&folder)?;
        children.map(|child| Ok(child?.file_name().to_string_lossy().into_owned())).collect()
    };
    let mut names = match list() {
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
            Vec::new()
        }
        listed => listed.with_context(|| format!("cannot list {}", folder.display()))?,
    };
    names.sort();
    Ok(names)
}

/// Whether there is any that a migration did not write.
pub fn has_downloads(folder: &Path) -> Result<bool> {
    let is_download = |file: &String| {
        split_name(file).is_some() && !Migrated::is_in(&folder.join(RECEIVED).join(file))
    };
    Ok(names(folder)?.iter().any(is_download))
}

/// Moves what `assignment` knows of each file to that file. Also gives warnings.
pub fn read(folder: &Path, assignment: &mut Assignment) -> Result<(Vec<Received>, Vec<String>)> {
    let (mut all, mut warnings) = (Vec::<Received>::new(), Vec::new());
    // Of two with one number, the one that was saved under it goes first.
    let mut files = names(folder)?;
    files.sort_by_key(|file| !assignment.received.iter().any(|info| info.file == *file));
    for file in files {
        let path = folder.join(RECEIVED).join(&file);
        let Some((number, name)) = split_name(&file) else {
            if !file.starts_with('.') && !listing::is_clutter(&file, 0) {
                warnings.push(format!(
                    "{} has no number, so it is not marked. Move it out, and give it as a download.",
                    path.display()
                ));
            }
            continue;
        };
        // Such as a zip that was unpacked here, or an editor's backup.
        if let Some(first) = all.iter().find(|first| first.number == number) {
            warnings.push(format!(
                "{} has the number of {}, so it is not marked. Move it out.",
                path.display(),
                first.info.file
            ));
            continue;
        }
        // Another system may have changed the name's accents, but not its number.
        let is_about =
            |info: &ReceivedInfo| split_name(&info.file).is_some_and(|at| at.0 == number);
        let known = assignment.received.iter().position(is_about);
        let info = known.map(|at| assignment.received.remove(at)).unwrap_or_default();
        let origin = match Migrated::is_in(&path) && info.is_migrated {
            true => Origin::Migrated(Migrated::read(&path)?),
            false => Origin::File(path),
        };
        let (name, info) = (name.to_owned(), ReceivedInfo { file, taken_back: false, ..info });
        all.push(Received { number, name, info, origin, is_saved: true });
    }
    all.sort_by_key(|received| received.number);
    for info in assignment.received.iter_mut().filter(|info| !info.taken_back) {
        info.taken_back = true;
        warnings.push(format!("{RECEIVED}/{} is gone, so it is taken back.", info.file));
    }
    Ok((all, warnings))
}

impl Received {
    /// One that is not saved yet.
    pub fn new(number: u32, name: &str, origin: Origin, info: ReceivedInfo) -> Received {
        let is_migrated = matches!(origin, Origin::Migrated(_));
        let file = format!("{number:03}-{}", name.replace(['/', '\\'], "_"));
        let info = ReceivedInfo { file, is_migrated, ..info };
        Received { number, name: name.to_owned(), info, origin, is_saved: false }
    }

    pub fn add_to(&self, by_student: &mut FilesByStudent, roster: &Roster) -> Result<()> {
        let path = match &self.origin {
            Origin::File(path) => path,
            Origin::Migrated(migrated) => {
                migrated.add_to(by_student, self.number);
                return Ok(());
            }
        };
        let mut entries = listing::list(path, &self.name, Path::new(""))?;
        entries.extend(self.info.unreadable.iter().map(|path| Entry::unreadable(path)));
        let mut delivery = Delivery::new(self.name.clone(), entries, roster);
        if let Some(key) = &self.info.student {
            let exercise = self.info.exercise.as_ref().and_then(|name| problems::named(name).ok());
            delivery.keep_for(key, exercise);
        }
        by_student.add(self.number, delivery);
        Ok(())
    }

    /// Whether a download with this path and name is this one, byte for byte. Only a zip may have
    /// been renamed, as the name of a Rust file tells whose it is.
    pub fn is_copy_of(&self, given: &Path, name: &str, marks_folder: &Path) -> Result<bool> {
        let Origin::File(path) = &self.origin else { return Ok(false) };
        if name != self.name && (extension(name) != "zip" || given.is_dir()) {
            return Ok(false);
        }
        tree::is_same(given, path, marks_folder)
            .with_context(|| format!("cannot read {}; check the path", given.display()))
    }
}

impl ReceivedInfo {
    pub fn timing_of(&self, key: &str) -> Timing {
        let key = normalised(key);
        let is_flagged_late = self.flagged_late.contains(&key);
        Timing { handed_in: self.times.get(&key).copied(), is_flagged_late, ..Timing::default() }
    }

    pub fn set_timing(&mut self, key: &str, timing: Timing) {
        self.times.extend(timing.handed_in.map(|at| (normalised(key), at)));
        if timing.is_flagged_late {
            self.flagged_late.insert(normalised(key));
        } else {
            self.flagged_late.remove(&normalised(key));
        }
    }
}
