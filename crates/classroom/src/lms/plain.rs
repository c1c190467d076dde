//! Files and folders that are named after students, with no LMS behind them.

use std::collections::BTreeSet;

use super::Claim;
use crate::naming::{self, People, extension};

/// The path starts below the [`enclosing_folders`].
pub fn claim(path: &[String], people: &People) -> Option<Claim> {
    let first = path.first()?;
    let is_zip = extension(first) == "zip";
    let names_exercise = !people.mentions(first).is_empty();
    let (key, own, is_loose) = if is_zip && !names_exercise {
        (first.rsplit_once('.')?.0.to_owned(), path, false)
    } else if path.len() > 1 && !is_zip {
        (first.clone(), &path[1..], false)
    } else if names_exercise || !naming::is_document(path) {
        (people.student_key(first), path, true)
    } else {
        return None;
    };
    if key.is_empty() {
        None
    } else {
        Some(Claim { key, own: own.to_vec(), is_loose, ..Claim::default() })
    }
}

/// The folders around the whole class, as opposed to those around one student's work.
pub fn enclosing_folders<'a>(work: &[&'a [String]], download_stem: &str) -> &'a [String] {
    let code: Vec<&[String]> =
        work.iter().copied().filter(|path| !naming::is_document(path)).collect();
    let Some(first) = code.first() else { return &[] };
    let is_shared = |&depth: &usize| {
        code.iter().all(|path| path.len() > depth + 1 && path[depth] == first[depth])
    };
    let shared = (0..).take_while(is_shared).count();

    let keys: BTreeSet<String> = code
        .iter()
        .filter_map(|path| Some(claim(&path[shared..], &People::default())?.key))
        .collect();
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
