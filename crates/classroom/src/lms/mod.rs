//! All that is known about each LMS, in a file of its own: how it names the files of a download,
//! how it lays out a gradebook, and how it takes feedback.

pub mod blackboard;
mod brightspace;
pub mod canvas;
mod layout;
pub mod moodle;
mod plain;

use std::collections::{BTreeMap, BTreeSet};

use anyhow::{Result, bail, ensure};

pub use layout::{Column, Comments, Hold, Layout, MarkCell, Row};

use crate::listing::{Content, Entry};
use crate::naming::{self, People};
use crate::sheet::{Sheet, decimal};
use crate::timing::Timing;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lms {
    Blackboard,
    Moodle,
    Canvas,
    /// Files or folders that are named after students.
    Plain,
}

/// What to tell an instructor who uses this system.
pub struct Advice {
    /// Why a download may lack students.
    pub partial: &'static str,
    /// Why none of a download's students may be in the gradebook.
    pub unlinked: &'static str,
    pub upload: &'static str,
}

/// The keys of the students who are known, normalised.
pub type Roster = BTreeSet<String>;

/// What an entry's path says about it.
#[derive(Clone, Debug, Default)]
pub struct Claim {
    pub key: String,
    /// Whether the key is only a name that the student typed.
    pub is_loose: bool,
    /// Whether the instructor gave it to this student, with `--student`.
    pub is_given: bool,
    /// Empty where the download has none.
    pub name: String,
    /// The attempt's timestamp, which sorts by time. Empty where the download has none.
    pub attempt: String,
    /// The file's id, which grows with time.
    pub upload: Option<u64>,
    pub timing: Timing,
    /// The part of the path that the student chose. A receipt has none.
    pub own: Vec<String>,
    pub guesses: Vec<String>,
}

pub struct Identified {
    pub lms: Lms,
    /// The assignment's, where the files' names hold it.
    pub title: Option<String>,
    /// One for each entry that is some student's.
    pub claims: Vec<Option<Claim>>,
}

impl Lms {
    /// Reads a mark, or a column's points, from this system's gradebook.
    pub fn number(self, text: &str) -> Option<f64> {
        let text = text.trim_end_matches('%');
        if self == Lms::Moodle { moodle::number(text) } else { decimal(text) }
    }

    pub fn advice(self) -> Advice {
        match self {
            Lms::Blackboard => blackboard::ADVICE,
            Lms::Moodle => moodle::ADVICE,
            Lms::Canvas => canvas::ADVICE,
            Lms::Plain => Advice { partial: "", unlinked: "", upload: "" },
        }
    }
}

/// Tells which system a download came from, and whose each entry is.
pub fn identify(entries: &[Entry], download_stem: &str, roster: &Roster) -> Identified {
    let work = work(entries);
    let enclosing = plain::enclosing_folders(&work, download_stem);
    let lms = detect(&work, enclosing, roster);
    let mut claims: Vec<_> = if lms == Lms::Plain {
        let people = People::in_files(work.iter().filter_map(|path| path.get(enclosing.len())));
        let claim = |entry: &Entry| plain::claim(entry.parts.strip_prefix(enclosing)?, &people);
        entries.iter().map(claim).collect()
    } else {
        entries.iter().map(|entry| claim(lms, &entry.parts, roster)).collect()
    };
    let title = match lms {
        Lms::Blackboard => blackboard::resolve(entries, &mut claims, roster),
        _ => None,
    };
    Identified { lms, title, claims }
}

/// Refuses a download whose names can be linked to no gradebook.
pub fn check_download(entries: &[Entry]) -> Result<()> {
    let work = work(entries);
    let mostly = |fits: fn(&str) -> bool| {
        2 * work.iter().filter(|path| path.iter().any(|part| fits(part))).count() > work.len()
    };
    ensure!(!mostly(canvas::is_anonymous), canvas::ANONYMOUS);
    ensure!(!mostly(brightspace::is_submission), brightspace::DOWNLOAD);
    Ok(())
}

/// Tells which system a gradebook came from, and what is where in it.
pub fn layout(sheet: &Sheet) -> Result<(Lms, Layout)> {
    // Blackboard comes last, as the others may have a `Username` too.
    ensure!(!brightspace::is_gradebook(sheet), brightspace::GRADEBOOK);
    if let Some(layout) = moodle::layout(sheet)? {
        Ok((Lms::Moodle, layout))
    } else if let Some(layout) = canvas::layout(sheet)? {
        Ok((Lms::Canvas, layout))
    } else if let Some(layout) = blackboard::layout(sheet) {
        Ok((Lms::Blackboard, layout))
    } else {
        bail!(
            "its first line has none of Blackboard's `Username`, Canvas's `Student,ID` and Moodle's `Identifier`; download it again, in English, and add nothing above the headings"
        )
    }
}

fn work(entries: &[Entry]) -> Vec<&[String]> {
    let work = entries.iter().filter(|entry| entry.content != Content::Clutter);
    work.map(|entry| &entry.parts[..]).collect()
}

/// Each top-level item has one vote, so that no student's file names can sway the result.
fn detect(work: &[&[String]], enclosing: &[String], roster: &Roster) -> Lms {
    let mut items: BTreeMap<&String, Vec<&[String]>> = BTreeMap::new();
    for &path in work {
        if let Some([item, ..]) = path.strip_prefix(enclosing) {
            items.entry(item).or_default().push(path);
        }
    }
    let votes = |lms| {
        let fits = |path: &&[String]| claim(lms, path, roster).is_some();
        items.values().filter(|paths| paths.iter().any(fits)).count()
    };
    let code =
        items.values().filter(|paths| !paths.iter().all(|path| naming::is_document(path))).count();
    // Canvas's pattern is the loosest, so it loses a tie.
    let best =
        [Lms::Canvas, Lms::Moodle, Lms::Blackboard].into_iter().max_by_key(|&lms| votes(lms));
    best.filter(|&lms| 2 * votes(lms) >= code.max(1)).unwrap_or(Lms::Plain)
}

/// The outermost part that fits decides: the system wrote that one, not the student.
fn claim(lms: Lms, path: &[String], roster: &Roster) -> Option<Claim> {
    path.iter().enumerate().find_map(|(depth, part)| {
        let (mut claim, own_name) = match lms {
            Lms::Blackboard => blackboard::split(part),
            Lms::Moodle => moodle::split(part),
            Lms::Canvas => canvas::split(part, roster),
            Lms::Plain => None,
        }?;
        if !own_name.is_empty() {
            claim.own.push(own_name.to_owned());
        }
        claim.own.extend_from_slice(&path[depth + 1..]);
        Some(claim)
    })
}

pub fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|digit| digit.is_ascii_digit())
}
