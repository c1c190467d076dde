//! All that is known of one solution.

use grader::{Report, Status};
use problem::replay::{Contest, Entrant};
use replay::Replay;
use runner::Source;

use crate::fit::Growth;
use crate::measure::Measure;

/// One solution, measured at each size.
pub struct Solution {
    pub role: Role,
    pub entrant: Entrant,
    pub source: Source,
    pub shows_source: bool,
    pub measures: Vec<Measure>,
    pub growth: Growth,
    pub report: Option<Report>,
    pub replay: Option<ShownReplay>,
}

/// What a file was given as.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Rec,
    Iter,
    NoMemo,
}

pub struct ShownReplay {
    pub replay: Replay,
    pub input: ReplayedInput,
    /// The run on the usual input, if `replay` is on another one.
    pub usual: Option<Replay>,
}

#[derive(Clone, Copy)]
pub enum ReplayedInput {
    Usual,
    Counterexample,
    /// The usual one, as the counterexample is too large.
    UsualInstead,
}

impl Role {
    pub fn key(self) -> &'static str {
        match self {
            Role::Rec => "rec",
            Role::Iter => "iter",
            Role::NoMemo => "no_memo",
        }
    }
}

impl Solution {
    /// One that is not measured yet.
    pub fn new(role: Role, source: Source, contest: &Contest) -> Solution {
        let entrant = match role {
            Role::Rec => contest.recursive,
            Role::Iter => contest.iterative,
            Role::NoMemo => contest.unaided.unwrap_or(contest.recursive),
        };
        Solution {
            role,
            entrant,
            source,
            shows_source: true,
            measures: Vec::new(),
            growth: Growth::default(),
            report: None,
            replay: None,
        }
    }

    pub fn hide_source(&mut self) {
        self.shows_source = false;
        if let Some(shown) = &mut self.replay {
            shown.replay.hide_source();
            if let Some(usual) = &mut shown.usual {
                usual.hide_source();
            }
        }
    }

    pub fn is_clean(&self) -> bool {
        !self.lost_marks() && self.measures.iter().all(Measure::is_ok)
    }

    pub fn lost_marks(&self) -> bool {
        self.report.as_ref().is_some_and(|report| report.status != Status::Passed)
    }

    /// Whether it was seen to be the other kind than it was given as.
    pub fn is_the_other_kind(&self) -> bool {
        let recurses = self.growth.stack_grows()
            || self.replay.as_ref().is_some_and(|shown| shown.replay.recurses());
        match self.role {
            Role::Iter => recurses,
            Role::Rec | Role::NoMemo => !recurses && self.growth.stack_bytes_per_col.is_some(),
        }
    }

    pub fn title(&self) -> &'static str {
        match (self.role, self.is_the_other_kind()) {
            (Role::Rec, false) => "Recursive",
            (Role::Iter, false) => "Non-recursive",
            (Role::NoMemo, _) => "Recursive, no memo",
            (Role::Rec, true) => "Given as recursive, but it uses a loop",
            (Role::Iter, true) => "Given as non-recursive, but it uses recursion",
        }
    }

    /// What heads its board, as "Recursive (top-down)".
    pub fn title_with_method(&self) -> String {
        if self.is_the_other_kind() {
            return self.title().to_owned();
        }
        format!("{} ({})", self.title(), self.entrant.method)
    }

    /// What heads its replay.
    pub fn heading(&self, input: ReplayedInput) -> String {
        let mut heading = self.title_with_method();
        if let Some(report) = &self.report
            && self.lost_marks()
        {
            heading += &format!(", {}/{}", report.score, report.max);
        }
        let input = match input {
            ReplayedInput::Usual => "",
            ReplayedInput::Counterexample => ", on an input that it fails",
            ReplayedInput::UsualInstead => ", on a small input (it fails on a larger one)",
        };
        heading + input
    }

    /// Why it lost marks.
    pub fn cause(&self) -> Option<&str> {
        if !self.lost_marks() {
            return None;
        }
        let report = self.report.as_ref()?;
        let failed_check = report.checks.iter().find(|check| !check.passed);
        let causes = [
            report.message.as_ref(),
            report.mistake.as_ref().map(|mistake| &mistake.message),
            report.counterexample.as_ref().map(|example| &example.reason),
            failed_check.map(|check| &check.message),
        ];
        causes.into_iter().flatten().next().map(String::as_str)
    }
}
