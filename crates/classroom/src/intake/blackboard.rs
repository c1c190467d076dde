//! Blackboard's `TITLE_USERNAME_attempt_TIMESTAMP_FILE`, where both title and username may hold `_`.

use std::collections::{BTreeMap, BTreeSet};

use super::download::{Content, Entry};
use super::lms::Claim;

const ANCHOR: &str = "_attempt_";
const TIMESTAMP: &str = "0000-00-00-00-00-00";

/// The claim's key is still `TITLE_USERNAME`, for [`Usernames`] to resolve.
pub fn split(part: &str) -> Option<(Claim, &str)> {
    part.match_indices(ANCHOR).find_map(|(at, _)| {
        let (attempt, rest) = part[at + ANCHOR.len()..].split_at_checked(TIMESTAMP.len())?;
        let fits =
            |(found, form): (u8, u8)| found == form || form == b'0' && found.is_ascii_digit();
        let own_name = if rest == ".txt" { "" } else { rest.strip_prefix('_')? };
        let claim =
            Claim { key: part[..at].to_owned(), attempt: attempt.to_owned(), ..Claim::default() };
        attempt.bytes().zip(TIMESTAMP.bytes()).all(fits).then_some((claim, own_name))
    })
}

/// The evidence for where the title ends.
pub struct Usernames {
    /// From `TITLE_USERNAME` to the username and the full name.
    receipts: BTreeMap<String, (String, String)>,
    roster: BTreeSet<String>,
    /// With its closing `_`. Empty if unknown.
    title: String,
}

impl Usernames {
    pub fn of(entries: &[Entry], roster: &[&str]) -> Usernames {
        let (mut stems, mut receipts) = (BTreeSet::new(), BTreeMap::new());
        for entry in entries.iter().filter(|entry| !matches!(entry.content, Content::Clutter)) {
            let Some((claim, own_name)) = entry.parts.iter().find_map(|part| split(part)) else {
                continue;
            };
            if let (Content::Bytes(bytes), "") = (&entry.content, own_name) {
                receipts
                    .extend(read_receipt(bytes, &claim.key).map(|who| (claim.key.clone(), who)));
            }
            stems.insert(claim.key);
        }
        let roster = roster.iter().map(|key| key.to_lowercase()).collect();
        let mut usernames = Usernames { receipts, roster, title: String::new() };

        let mut votes: BTreeMap<&str, usize> = BTreeMap::new();
        for stem in &stems {
            let known = usernames.in_receipt(stem).or_else(|| usernames.in_roster(stem));
            known.inspect(|username| {
                *votes.entry(&stem[..stem.len() - username.len()]).or_default() += 1
            });
        }
        let voted = votes.into_iter().rev().max_by_key(|&(_, votes)| votes).map(|(title, _)| title);
        usernames.title = voted.or_else(|| shared_start(&stems)).unwrap_or_default().to_owned();
        usernames
    }

    pub fn resolve(&self, mut claim: Claim) -> Claim {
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
                && !self.roster.contains(&claim.key.to_lowercase()) =>
            {
                claim.notes.push(format!("guess: the username in `{stem}` is `{}`", claim.key));
            }
            None => {}
        }
        claim
    }

    fn in_receipt(&self, stem: &str) -> Option<&str> {
        self.receipts.get(stem).map(|(username, _)| username.as_str())
    }

    /// The longest ending that is a username.
    fn in_roster<'a>(&self, stem: &'a str) -> Option<&'a str> {
        let mut endings = stem.match_indices('_').map(|(at, _)| &stem[at + 1..]);
        endings.find(|ending| self.roster.contains(&ending.to_lowercase()))
    }
}

/// The first line is `Name: FULL NAME (USERNAME)`, in any language.
fn read_receipt(bytes: &[u8], stem: &str) -> Option<(String, String)> {
    let text = text::Encoding::decode(bytes).0;
    let (before, username) = text.lines().next()?.trim().strip_suffix(')')?.rsplit_once('(')?;
    let name = before.split_once(':').map_or(before, |(_, name)| name).trim();
    stem.ends_with(&format!("_{username}")).then(|| (username.to_owned(), name.to_owned()))
}

/// What all the stems begin with, up to a `_`.
fn shared_start(stems: &BTreeSet<String>) -> Option<&str> {
    let (first, last) = (stems.first()?, stems.last()?);
    first.rmatch_indices('_').map(|(at, _)| &first[..=at]).find(|start| last.starts_with(start))
}
