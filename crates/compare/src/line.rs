//! All that is known of one solution.

use grader::{Report, Status};
use problems::replay::{Contest, Entrant};
use replay::Replay;
use runner::Source;

use crate::fit::Growth;
use crate::measure::Measure;

/// One solution, measured at each size.
pub struct Line {
    pub role: Role,
    pub method: &'static str,
    pub source: Source,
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
    StandIn,
}

impl Role {
    pub fn key(self) -> &'static str {
        match self {
            Role::Rec => "rec",
            Role::Iter => "iter",
            Role::NoMemo => "no_memo",
        }
    }

    pub fn entrant(self, contest: &Contest) -> Entrant {
        match self {
            Role::Rec => contest.recursive,
            Role::Iter => contest.iterative,
            Role::NoMemo => contest.unaided.unwrap_or(contest.recursive),
        }
    }
}

impl Line {
    pub fn is_clean(&self) -> bool {
        !self.lost_marks() && self.measures.iter().all(Measure::is_ok)
    }

    pub fn lost_marks(&self) -> bool {
        self.report.as_ref().is_some_and(|report| report.status != Status::Passed)
    }

    /// Whether it was seen to be the other kind than it was given as.
    pub fn is_miscast(&self) -> bool {
        let recurses = self.growth.stack_grows()
            || self.replay.as_ref().is_some_and(|shown| shown.replay.recurses());
        match self.role {
            Role::Iter => recurses,
            Role::Rec | Role::NoMemo => !recurses && self.growth.stack_bytes_per_col.is_some(),
        }
    }

    pub fn title(&self) -> &'static str {
        match (self.role, self.is_miscast()) {
            (Role::Rec, false) => "Recursive",
            (Role::Iter, false) => "Non-recursive",
            (Role::NoMemo, _) => "Recursive, no memo",
            (Role::Rec, true) => "Given as recursive, but it uses a loop",
            (Role::Iter, true) => "Given as non-recursive, but it uses recursion",
        }
    }

    /// What heads its board, as "Recursive (top-down)".
    pub fn title_with_method(&self) -> String {
        if self.is_miscast() {
            return self.title().to_owned();
        }
        format!("{} ({})", self.title(), self.method)
    }

    /// What heads its replay.
    pub fn heading(&self, input: ReplayedInput) -> String {
        let name = self.title_with_method();
        let mark = self.report.as_ref().filter(|_| self.lost_marks());
        let mark = mark.map(|report| format!(", {}/{}", report.score, report.max));
        let input = match input {
            ReplayedInput::Usual => "",
            ReplayedInput::Counterexample => ", on an input that it fails",
            ReplayedInput::StandIn => ", on a small input (it fails on a larger one)",
        };
        format!("{name}{}{input}", mark.unwrap_or_default())
    }

    /// Why it lost marks.
    pub fn cause(&self) -> Option<&str> {
        let report = self.report.as_ref().filter(|_| self.lost_marks())?;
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
