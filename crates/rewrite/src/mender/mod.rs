//! Lists the small changes that might mend a solution, and writes one program that holds them all.
//!
//! This only reads and writes text. It runs nothing, and knows no right answer: the grader
//! builds the [`SwitchedSource`], tries each [`Candidate`], and proves the best on a [`Mended`]
//! copy.

mod answer;
mod change;
mod list;
mod names;
mod program;
mod refusals;
mod repeats;
mod rules;
pub(crate) mod syntax;
#[cfg(test)]
mod tests;
mod walk;

use std::cmp::Reverse;

use wire::{Effect, Switch};

use crate::constants::without_const_functions;
use crate::parse::with_syntax_tree;

pub use answer::lines_that_lead_to_answer;
use change::{Change, ChangeSite, Edit, HowToTry, edited, line_at};
use list::Constant;
use program::Owner;
pub use program::SwitchedSource;
use refusals::Refusals;

/// A file with more would take too long to build. A usual solution has 100 to 300.
const MOST_SITES: usize = 1_200;
const MOST_BYTES: usize = 50_000;
const LINE_WIDTH: usize = 160;

/// Every small change to one source.
pub struct Changes<'a> {
    source: &'a str,
    /// The same, with no `const fn`.
    plain: String,
    sites: Vec<ChangeSite>,
    changes: Vec<Change>,
    constants: Vec<Constant>,
    /// Each is one change, or the same change in several places.
    groups: Vec<Vec<usize>>,
    /// The bytes of each line that looks like one just before it.
    pasted: Vec<std::ops::Range<usize>>,
    failed_builds: usize,
}

/// One thing to try.
#[derive(Clone, Copy, Debug)]
pub struct Candidate {
    group: usize,
    likelihood: u8,
}

/// A copy of the source with one candidate made in it. Its lines keep their numbers.
#[derive(Clone, Debug)]
pub struct Mended {
    pub text: String,
    /// The lines that differ, from the top.
    pub lines: Vec<u32>,
    /// What to write on those lines, in words.
    pub description: String,
}

impl<'a> Changes<'a> {
    /// Nothing if the source is too long, or does not parse.
    pub fn of(source: &'a str) -> Option<Changes<'a>> {
        if source.len() > MOST_BYTES {
            return None;
        }
        let plain = without_const_functions(source);
        let list = with_syntax_tree(&plain, |file| walk::list(&plain, file))?;
        let list::ChangeList { sites, mut changes, constants, .. } = list;
        if sites.len() > MOST_SITES {
            return None;
        }
        let mut groups: Vec<Vec<usize>> = (0..changes.len()).map(|number| vec![number]).collect();
        groups.extend(repeats::groups(source, &sites, &mut changes));
        Some(Changes {
            source,
            plain,
            sites,
            changes,
            constants,
            groups,
            pasted: repeats::pasted_lines(source),
            failed_builds: 0,
        })
    }

    pub fn program(&self) -> SwitchedSource {
        SwitchedSource::new(&self.plain, &self.sites, &self.changes, &self.constants)
    }

    /// Drops what the compiler refused. Each error is the lines of `program` that it points at,
    /// the main one first.
    pub fn drop_refused(&mut self, program: &SwitchedSource, errors: &[Vec<u32>]) {
        self.failed_builds += 1;
        let mut refusals = Refusals {
            source: self.source,
            sites: &mut self.sites,
            changes: &mut self.changes,
            failed_builds: self.failed_builds,
        };
        refusals.add_all(program, errors);
    }

    /// Those that the compiler has not refused, the likeliest first.
    pub fn candidates(&self) -> Vec<Candidate> {
        let mut candidates = Vec::new();
        for (group, members) in self.groups.iter().enumerate() {
            if members.iter().all(|&number| !self.changes[number].is_refused) {
                let first = &self.changes[members[0]];
                // One slip is likelier than the same slip twice.
                let mut likelihood = first.rule.likelihood - if members.len() > 1 { 25 } else { 0 };
                // Of two lines that look alike, the second is the one that was pasted.
                likelihood += u8::from(
                    self.pasted.iter().any(|line| line.contains(&first.edits[0].bytes.start)),
                );
                candidates.push(Candidate { group, likelihood });
            }
        }
        candidates.sort_by_key(|candidate| Reverse(candidate.likelihood));
        candidates
    }

    /// What makes the program run with this candidate.
    pub fn switches(&self, candidate: Candidate) -> Vec<Switch> {
        let mut switches = Vec::new();
        for &number in &self.groups[candidate.group] {
            let Change { site, how, .. } = &self.changes[number];
            switches.push(match *how {
                HowToTry::Arm(_) => Switch::new(*site, Effect::Arm, number as i64 + 1),
                HowToTry::Amount(effect, amount) => Switch::new(*site, effect, amount),
                HowToTry::Term(effect, term) => Switch::new(*site, effect, term as i64),
            });
        }
        switches
    }

    /// Whether it only switches code off, such as a visited mark or a branch.
    pub fn switches_off(&self, candidate: Candidate) -> bool {
        self.changes[self.groups[candidate.group][0]].rule.switches_off
    }

    /// The first line that it changes.
    pub fn line_of(&self, candidate: Candidate) -> u32 {
        line_at(self.source, self.edits_of(candidate).map(|it| it.bytes.start).min().unwrap_or(0))
    }

    /// A copy with all of these made. Nothing if two of them change the same code.
    pub fn text_with(&self, candidates: &[Candidate]) -> Option<String> {
        let mut edits =
            Vec::from_iter(candidates.iter().flat_map(|&it| self.edits_of(it)).cloned());
        edits.sort_by_key(|edit| (edit.bytes.start, edit.bytes.end));
        let are_apart = edits.windows(2).all(|pair| pair[0].bytes.end <= pair[1].bytes.start);
        are_apart.then(|| edited(self.source, 0..self.source.len(), &edits))
    }

    /// The line of the source that a line of `program` comes from.
    pub fn source_line(&self, program: &SwitchedSource, line: u32) -> Option<u32> {
        let byte = match *program.owners.get((line as usize).checked_sub(1)?)? {
            Owner::Source(byte) => byte,
            Owner::Arm(change) => self.sites[self.changes[change].site].bytes.start,
            Owner::Arms(site) | Owner::Number(site) | Owner::Term { site, .. } => {
                self.sites[site].bytes.start
            }
        };
        Some(line_at(self.source, byte))
    }

    fn edits_of(&self, candidate: Candidate) -> impl Iterator<Item = &Edit> {
        self.groups[candidate.group].iter().flat_map(|&number| &self.changes[number].edits)
    }

    pub fn mend(&self, candidate: Candidate) -> Mended {
        let edits = Vec::from_iter(self.edits_of(candidate).cloned());
        let text = edited(self.source, 0..self.source.len(), &edits);
        let mut lines: Vec<u32> =
            edits.iter().map(|edit| line_at(self.source, edit.bytes.start)).collect();
        lines.sort_unstable();
        lines.dedup();

        let rule = &self.changes[self.groups[candidate.group][0]].rule;
        let mut parts = Vec::new();
        for &line in &lines {
            let new = text.lines().nth(line as usize - 1).unwrap_or_default().trim();
            parts.push(if let Some(advice) = &rule.advice {
                format!("on line {line}, {}", text::one_line(advice, LINE_WIDTH))
            } else if new.is_empty() {
                format!("remove the code that starts on line {line}")
            } else {
                format!("on line {line}, write `{}`", text::one_line(new, LINE_WIDTH))
            });
        }
        Mended { text, lines, description: parts.join("; ") }
    }
}

impl Candidate {
    /// From 0 to 100: how often people make the slip that it undoes.
    pub fn likelihood(self) -> u8 {
        self.likelihood
    }
}
