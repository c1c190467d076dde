//! Tells which system a download came from, and whose each entry is.

use std::collections::{BTreeMap, BTreeSet};

use super::blackboard::{self, Usernames};
use super::download::{Content, Entry, extension};
use super::{naming, reading};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lms {
    Blackboard,
    Moodle,
    Canvas,
    /// Files or folders that are named after students.
    Plain,
}

/// What an entry's path says about it.
#[derive(Debug, Default)]
pub struct Claim {
    pub key: String,
    /// Empty where the download has none.
    pub name: String,
    /// Blackboard's timestamp, which sorts by time.
    pub attempt: String,
    /// Canvas's file id, which grows with time.
    pub upload: Option<u64>,
    /// The part of the path that the student chose. A receipt has none.
    pub own: Vec<String>,
    pub notes: Vec<String>,
}

/// The download's system, and a claim for each entry that is some student's.
pub fn identify(
    entries: &[Entry],
    download_stem: &str,
    roster: &[&str],
) -> (Lms, Vec<Option<Claim>>) {
    let work: Vec<&[String]> = entries
        .iter()
        .filter(|entry| !matches!(entry.content, Content::Clutter))
        .map(|entry| &entry.parts[..])
        .collect();
    let enclosing = enclosing_folders(&work, download_stem);
    let lms = detect(&work, enclosing);
    let usernames = (lms == Lms::Blackboard).then(|| Usernames::of(entries, roster));
    let claim = |entry: &Entry| match lms {
        Lms::Plain => plain(entry.parts.strip_prefix(enclosing)?),
        _ => claim(lms, &entry.parts).map(|claim| match &usernames {
            Some(usernames) => usernames.resolve(claim),
            None => claim,
        }),
    };
    (lms, entries.iter().map(claim).collect())
}

/// Each top-level item has one vote, so that no student's file names can sway the result.
fn detect(work: &[&[String]], enclosing: &[String]) -> Lms {
    let mut items: BTreeMap<&String, Vec<&[String]>> = BTreeMap::new();
    for &path in work {
        if let Some([item, ..]) = path.strip_prefix(enclosing) {
            items.entry(item).or_default().push(path);
        }
    }
    let votes = |lms| {
        items.values().filter(|paths| paths.iter().any(|path| claim(lms, path).is_some())).count()
    };
    let code =
        items.values().filter(|paths| !paths.iter().all(|path| reading::is_document(path))).count();
    // Canvas's pattern is the loosest, so it loses a tie.
    let best =
        [Lms::Canvas, Lms::Moodle, Lms::Blackboard].into_iter().max_by_key(|&lms| votes(lms));
    best.filter(|&lms| 2 * votes(lms) >= code.max(1)).unwrap_or(Lms::Plain)
}

/// The outermost part that fits decides: the system wrote that one, not the student.
fn claim(lms: Lms, path: &[String]) -> Option<Claim> {
    path.iter().enumerate().find_map(|(depth, part)| {
        let (mut claim, own_name) = match lms {
            Lms::Blackboard => blackboard::split(part),
            Lms::Moodle => moodle(part),
            Lms::Canvas => canvas(part),
            Lms::Plain => None,
        }?;
        claim.own.extend((!own_name.is_empty()).then(|| own_name.to_owned()));
        claim.own.extend_from_slice(&path[depth + 1..]);
        Some(claim)
    })
}

/// `NAME_ID_assignsubmission_file`, and perhaps `_FILE`.
fn moodle(part: &str) -> Option<(Claim, &str)> {
    let (who, rest) = part.split_once("_assignsubmission_")?;
    let (name, key) = who.rsplit_once('_').filter(|(_, key)| is_number(key))?;
    let own_name = rest.split_once('_').map_or("", |(_plugin, own_name)| own_name);
    Some((Claim { key: key.to_owned(), name: name.to_owned(), ..Claim::default() }, own_name))
}

/// `NAME_USERID_FILEID_FILE`, with `_LATE` after the name if it is.
fn canvas(part: &str) -> Option<(Claim, &str)> {
    let (name, rest) = part.split_once('_')?;
    let late = rest.strip_prefix("LATE_").or(rest.strip_prefix("late_"));
    let (key, rest) = late.unwrap_or(rest).split_once('_').filter(|(key, _)| is_number(key))?;
    // Text typed into Canvas has no file id.
    let (upload, own_name) = match rest.split_once('_') {
        _ if ["text.html", "link.html"].contains(&rest) => (None, rest),
        fields => fields.and_then(|(id, own_name)| Some((Some(id.parse().ok()?), own_name)))?,
    };
    let notes = late.map(|_| "Canvas marks it late".to_owned()).into_iter().collect();
    Some((
        Claim { key: key.to_owned(), name: name.to_owned(), upload, notes, ..Claim::default() },
        own_name,
    ))
}

fn plain(path: &[String]) -> Option<Claim> {
    let first = path.first()?;
    let is_zip = extension(first) == "zip";
    let names_exercise = !naming::mentions(first).is_empty();
    let (key, own) = if is_zip && !names_exercise {
        (first.rsplit_once('.')?.0.to_owned(), path)
    } else if path.len() > 1 && !is_zip {
        (first.clone(), &path[1..])
    } else if names_exercise || !reading::is_document(path) {
        (naming::student_key(first), path)
    } else {
        return None;
    };
    (!key.is_empty()).then(|| Claim { key, own: own.to_vec(), ..Claim::default() })
}

/// The folders around the whole class, as opposed to those around one student's work.
fn enclosing_folders<'a>(work: &[&'a [String]], download_stem: &str) -> &'a [String] {
    let code: Vec<&[String]> =
        work.iter().copied().filter(|path| !reading::is_document(path)).collect();
    let Some(first) = code.first() else { return &[] };
    let is_shared = |&depth: &usize| {
        code.iter().all(|path| path.len() > depth + 1 && path[depth] == first[depth])
    };
    let shared = (0..).take_while(is_shared).count();

    let keys: BTreeSet<String> =
        code.iter().filter_map(|path| Some(plain(&path[shared..])?.key)).collect();
    let is_one_project = code.iter().any(|path| {
        ["exercises", "src", "lib.rs"].contains(&path[shared].as_str())
            || naming::checkout_root(path).is_some_and(|root| root.len() <= shared)
    });
    if keys.len() > 1 && !is_one_project {
        &first[..shared]
    } else {
        &first[..usize::from(shared > 0 && first[0] == download_stem)]
    }
}

fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|digit| digit.is_ascii_digit())
}
