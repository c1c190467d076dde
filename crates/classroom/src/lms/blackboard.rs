//! Blackboard. Its files are `TITLE_USERNAME_attempt_TIMESTAMP_FILE`, where both the title and
//! the username may hold `_`.

use std::collections::{BTreeMap, BTreeSet};

use super::{Advice, Claim, Column, Comments, Hold, Layout, MarkCell, Roster, Row};
use crate::listing::{Content, Entry};
use crate::naming::normalised;
use crate::sheet::{Sheet, decimal};
use crate::timing::Timing;

pub const ADVICE: Advice = Advice {
    partial: "Blackboard's \"select all\" ticks only the visible page.",
    unlinked: "A group or anonymous assignment has no usernames, so it cannot be uploaded.",
    upload: "Upload it under Gradebook, Upload Gradebook.",
};

const ANCHOR: &str = "_attempt_";
const TIMESTAMP: &str = "0000-00-00-00-00-00";
const SCALE: &str = "[Total Pts:";
/// Blackboard works these out itself.
const TOTALS: [&str; 3] = ["Total", "Weighted Total", "Overall Grade"];
const RECEIPT_HEADINGS: [&str; 3] = ["Submission Field:", "Comments:", "Files:"];
const NOTHING_WRITTEN: [&str; 2] =
    ["There is no student submission", "There are no student comments"];

/// The claim's key is still `TITLE_USERNAME`, for [`resolve`].
pub fn split(part: &str) -> Option<(Claim, &str)> {
    part.match_indices(ANCHOR).find_map(|(at, _)| {
        let (attempt, rest) = part[at + ANCHOR.len()..].split_at_checked(TIMESTAMP.len())?;
        let fits =
            |(found, form): (u8, u8)| found == form || form == b'0' && found.is_ascii_digit();
        let own_name = if rest == ".txt" { "" } else { rest.strip_prefix('_')? };
        let claim = Claim {
            key: part[..at].to_owned(),
            attempt: attempt.to_owned(),
            timing: Timing { handed_in: attempt.parse().ok(), ..Timing::default() },
            ..Claim::default()
        };
        let is_timestamp = attempt.bytes().zip(TIMESTAMP.bytes()).all(fits);
        if is_timestamp { Some((claim, own_name)) } else { None }
    })
}

/// Cuts each claim's key down to the username, and gives the assignment's title.
pub fn resolve(entries: &[Entry], claims: &mut [Option<Claim>], roster: &Roster) -> Option<String> {
    let usernames = Usernames::of(entries, roster);
    for claim in claims.iter_mut().flatten() {
        usernames.resolve(claim);
    }
    usernames.title.strip_suffix('_').map(String::from)
}

pub fn layout(sheet: &Sheet) -> Option<Layout> {
    let key = sheet.column("Username")?;
    let columns: Vec<Column> = sheet
        .header
        .iter()
        .enumerate()
        .filter_map(|(index, heading)| column(index, heading))
        .collect();
    // The feedback's columns name no assignment, so they are ours only beside a single one.
    let mut comments = None;
    if let Some(column) = sheet.column("Feedback to Learner")
        && columns.len() == 1
    {
        let format = sheet.column("Feedback Format").map(|at| (at, "SMART_TEXT"));
        comments = Some(Comments { column, format });
    }
    let mut copied = vec![key];
    if comments.is_some() {
        copied
            .extend(["Grading Notes", "Notes Format"].iter().filter_map(|name| sheet.column(name)));
    }
    let row = |cells: &[String]| {
        let name = ["First Name", "Last Name"].map(|heading| sheet.cell(cells, heading)).join(" ");
        Row::new(&cells[key], &name, cells)
    };
    let rows = sheet.rows.iter().filter_map(|(_, cells)| row(cells)).collect();
    Some(Layout { key, copied, preamble: None, columns, comments, rows, cell })
}

/// `Lab 3 [Total Pts: 100 Score] |418207`. Without the id, Blackboard would make a new column.
fn column(index: usize, heading: &str) -> Option<Column> {
    let (named, id) = heading.trim().rsplit_once('|')?;
    let (title, scale) = named.rsplit_once(SCALE).unwrap_or((named, ""));
    let scale: Vec<&str> = scale.trim().trim_end_matches(']').split_whitespace().collect();
    let is_computed = TOTALS.contains(&title.trim()) || scale.starts_with(&["up", "to"]);
    let points = match scale[..] {
        [points] | [points, "Score"] | [points @ "100", "Percentage"] => points,
        _ => "",
    };
    if id.parse::<u64>().is_ok() && !is_computed {
        Some(Column::new(index, title, id, points))
    } else {
        None
    }
}

/// A mark in brackets, as in `Needs Grading(80.00)`, is that of an earlier attempt.
fn cell(text: &str) -> MarkCell<'_> {
    let is_mark = |text: &str| decimal(text.trim_end_matches('%')).is_some();
    let bracketed = text.strip_suffix(')').and_then(|rest| rest.split_once('('));
    let (words, earlier) = bracketed.unwrap_or((text, ""));
    match words.trim().to_lowercase().as_str() {
        "" | "needs grading" | "needs marking" if earlier.is_empty() => MarkCell::Empty,
        "needs grading" | "needs marking" if is_mark(earlier) => MarkCell::MarkedBefore(earlier),
        "in progress" => MarkCell::Held(Hold::InProgress),
        _ if is_mark(text) => MarkCell::Mark(text),
        _ => MarkCell::Held(Hold::UnknownText), // It may be an excusal.
    }
}

/// The lines that a student wrote with an attempt. They are between the receipt's first heading and
/// its last, which is that of the files. In another language than English, Blackboard's own words
/// for "no comments" are among them.
pub fn comment(receipt: &str) -> Vec<&str> {
    let lines = Vec::from_iter(receipt.lines().map(str::trim_end));
    // A heading follows an empty line.
    let is_heading = |&at: &usize| lines[at - 1].is_empty() && lines[at].ends_with([':', '：']);
    let headings = if is_english(receipt) {
        Vec::from_iter((0..lines.len()).filter(|&at| RECEIPT_HEADINGS.contains(&lines[at])))
    } else {
        Vec::from_iter((1..lines.len()).filter(is_heading))
    };
    let Some(&first) = headings.first() else { return Vec::new() };
    let files = headings.last().filter(|&&last| lines[last] != "Comments:");
    let mut written = Vec::new();
    for (at, &line) in lines[..*files.unwrap_or(&lines.len())].iter().enumerate().skip(first) {
        let is_filler = NOTHING_WRITTEN.iter().any(|start| line.trim_start().starts_with(start));
        if !line.is_empty() && !is_filler && headings.binary_search(&at).is_err() {
            written.push(line);
        }
    }
    written
}

pub fn is_english(receipt: &str) -> bool {
    receipt.lines().any(|line| line.trim_end() == "Comments:")
}

/// The evidence for where the title ends.
struct Usernames<'a> {
    /// From `TITLE_USERNAME` to the username and the full name.
    receipts: BTreeMap<String, (String, String)>,
    roster: &'a Roster,
    /// With its closing `_`. Empty if unknown.
    title: String,
}

impl<'a> Usernames<'a> {
    fn of(entries: &[Entry], roster: &'a Roster) -> Usernames<'a> {
        let (mut stems, mut receipts) = (BTreeSet::new(), BTreeMap::new());
        for entry in entries.iter().filter(|entry| !matches!(entry.content, Content::Clutter)) {
            let Some((claim, own_name)) = entry.parts.iter().find_map(|part| split(part)) else {
                continue;
            };
            if let (Content::Text { text, .. }, "") = (&entry.content, own_name) {
                receipts.extend(read_receipt(text, &claim.key).map(|who| (claim.key.clone(), who)));
            }
            stems.insert(claim.key);
        }
        let mut usernames = Usernames { receipts, roster, title: String::new() };

        let mut votes: BTreeMap<&str, usize> = BTreeMap::new();
        for stem in &stems {
            let known = usernames.in_receipt(stem).or_else(|| usernames.in_roster(stem));
            if let Some(username) = known {
                *votes.entry(&stem[..stem.len() - username.len()]).or_default() += 1;
            }
        }
        let voted = votes.into_iter().rev().max_by_key(|&(_, votes)| votes).map(|(title, _)| title);
        usernames.title = voted.or_else(|| shared_start(&stems)).unwrap_or_default().to_owned();
        usernames
    }

    fn resolve(&self, claim: &mut Claim) {
        let stem = std::mem::take(&mut claim.key);
        let after_title = stem
            .strip_prefix(&self.title)
            .filter(|rest| !self.title.is_empty() && !rest.is_empty());
        let last_field = stem.rsplit('_').next().unwrap_or(&stem);
        let username = self.in_receipt(&stem).or(after_title).or_else(|| self.in_roster(&stem));
        claim.key = username.unwrap_or(last_field).to_owned();
        match self.receipts.get(&stem) {
            Some((_, name)) => claim.name.clone_from(name),
            None if stem.matches('_').count() > 1
                && !self.roster.contains(&normalised(&claim.key)) =>
            {
                claim.guesses.push(format!("guess: the username in `{stem}` is `{}`", claim.key));
            }
            None => {}
        }
    }

    fn in_receipt(&self, stem: &str) -> Option<&str> {
        self.receipts.get(stem).map(|(username, _)| username.as_str())
    }

    /// The longest ending that is a username.
    fn in_roster<'s>(&self, stem: &'s str) -> Option<&'s str> {
        let mut endings = stem.match_indices('_').map(|(at, _)| &stem[at + 1..]);
        endings.find(|ending| self.roster.contains(&normalised(ending)))
    }
}

/// The first line is `Name: FULL NAME (USERNAME)`, in any language.
fn read_receipt(text: &str, stem: &str) -> Option<(String, String)> {
    let (before, username) = text.lines().next()?.trim().strip_suffix(')')?.rsplit_once('(')?;
    let name = before.split_once(':').map_or(before, |(_, name)| name).trim();
    if stem.ends_with(&format!("_{username}")) {
        Some((username.to_owned(), name.to_owned()))
    } else {
        None
    }
}

/// What all the stems begin with, up to a `_`.
fn shared_start(stems: &BTreeSet<String>) -> Option<&str> {
    let (first, last) = (stems.first()?, stems.last()?);
    first.rmatch_indices('_').map(|(at, _)| &first[..=at]).find(|start| last.starts_with(start))
}
