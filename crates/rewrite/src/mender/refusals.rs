//! Finds the change that each of the compiler's errors is about, and drops it.
//!
//! The compiler keeps some errors back until others are gone, and each build takes time. So the
//! more builds have failed, the more is dropped for one error.

use crate::mender::change::{Change, ChangeSite, HowToTry, Risk, line_around};
use crate::mender::program::{Owner, SwitchedSource};

pub struct Refusals<'a> {
    pub source: &'a str,
    pub sites: &'a mut [ChangeSite],
    pub changes: &'a mut [Change],
    pub failed_builds: usize,
}

impl Refusals<'_> {
    pub fn add_all(&mut self, program: &SwitchedSource, errors: &[Vec<u32>]) {
        let causes: Vec<Owner> = errors.iter().filter_map(|it| cause(program, it)).collect();
        // If the student's own code no longer compiles, an arm may have made the compiler guess
        // another type for a variable. The other errors then say nothing.
        let left = self.changes.iter().filter(|change| !change.is_refused);
        let highest = left.map(|change| change.rule.risk).max().unwrap_or(Risk::None);
        if highest != Risk::None && causes.iter().any(|it| matches!(it, Owner::Source(_))) {
            self.refuse(|change, _| change.rule.risk == highest);
            return;
        }
        for cause in causes {
            self.add(cause);
        }
    }

    fn add(&mut self, cause: Owner) {
        match cause {
            Owner::Arm(_) | Owner::Arms(_) | Owner::Source(_) if self.failed_builds >= 5 => {
                self.refuse(|change, _| is_arm(change));
            }
            Owner::Arm(number) if self.failed_builds >= 3 => {
                let site = self.changes[number].site;
                self.refuse(|change, _| change.site == site && change.rule.risk != Risk::None);
                self.changes[number].is_refused = true;
            }
            Owner::Arm(number) => self.changes[number].is_refused = true,
            Owner::Term { site, term } => self.refuse_term(site, term),
            Owner::Arms(site) => self.refuse(|change, _| change.site == site && is_arm(change)),
            Owner::Number(site) => self.refuse(|change, _| change.site == site && !is_arm(change)),
            Owner::Source(byte) => self.refuse_around(byte),
        }
    }

    /// A variable that has been moved, or whose borrow has ended, cannot be read later either.
    /// The compiler reports only one of its uses.
    fn refuse_term(&mut self, site: usize, term: usize) {
        let (text, start) = (self.sites[site].terms[term].clone(), self.sites[site].bytes.start);
        let fields = format!("{}.", text.split('.').next().unwrap_or_default());
        let is_for_all_fields = self.failed_builds >= 2;
        let is_same =
            |other: &str| other == text || is_for_all_fields && other.starts_with(&fields);
        let is_for_later_too = self.failed_builds >= 2 || text.contains('.');
        self.refuse(|change, its_site| {
            let is_reached =
                change.site == site || is_for_later_too && its_site.bytes.start > start;
            is_reached
                && matches!(change.how, HowToTry::Term(_, it) if is_same(&its_site.terms[it]))
        });
    }

    fn refuse_around(&mut self, byte: usize) {
        let line = line_around(self.source, byte);
        self.refuse(|_, site| line.contains(&site.bytes.start));
        for site in self.sites.iter_mut().filter(|site| line.contains(&site.bytes.start)) {
            site.is_constant = false;
        }
    }

    fn refuse(&mut self, is_to_blame: impl Fn(&Change, &ChangeSite) -> bool) {
        for change in self.changes.iter_mut() {
            change.is_refused |= is_to_blame(change, &self.sites[change.site]);
        }
    }
}

/// An error that touches a change is that change's fault, wherever it shows.
fn cause(program: &SwitchedSource, lines: &[u32]) -> Option<Owner> {
    let owners = lines.iter().filter_map(|&line| program.owners.get(line as usize - 1));
    owners.copied().min_by_key(|owner| match owner {
        Owner::Arm(_) | Owner::Term { .. } => 0,
        Owner::Number(_) => 1,
        Owner::Arms(_) => 2,
        Owner::Source(_) => 3,
    })
}

fn is_arm(change: &Change) -> bool {
    matches!(change.how, HowToTry::Arm(_))
}
