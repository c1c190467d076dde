//! What a solution did on one case.

use runner::{Failure, Outcome};

use crate::Case;

/// One case, and how a solution did on it.
#[derive(Clone, Debug)]
pub struct Trial<'a> {
    pub case: &'a Case,
    pub outcome: Outcome,
    pub passed: bool,
}

impl Trial<'_> {
    pub fn answer(&self) -> Option<&[i64]> {
        self.outcome.result.as_deref().ok()
    }

    pub fn failure(&self) -> Option<&Failure> {
        self.outcome.result.as_ref().err()
    }

    pub fn panicked(&self) -> bool {
        matches!(self.failure(), Some(Failure::Panic { .. }))
    }

    pub fn ran_out_of_steps(&self) -> bool {
        self.failure() == Some(&Failure::Steps)
    }

    pub fn panicked_with(&self, words: &str) -> bool {
        matches!(self.failure(), Some(Failure::Panic { message, .. }) if message.contains(words))
    }
}

/// How a solution did on one case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum CaseResult {
    Right,
    /// The main answer is right, and its second part is not.
    HalfRight,
    Wrong,
    /// It panicked, or ended the process.
    Crashed,
    /// It went over a limit.
    Stopped,
}

/// A trial, and whether it costs points. That depends on the other trials.
#[derive(Clone, Copy, Debug)]
pub struct RatedTrial<'a> {
    pub trial: &'a Trial<'a>,
    pub result: CaseResult,
    /// Whether it costs points: it failed, and no simpler case failed in the same way.
    pub is_charged: bool,
}

impl RatedTrial<'_> {
    /// Whether it went over a limit on a large case.
    pub fn is_too_slow(&self) -> bool {
        self.result == CaseResult::Stopped && self.trial.case.kind.is_large()
    }

    /// Whether it failed in any other way.
    pub fn is_wrong(&self) -> bool {
        !self.trial.passed && !self.is_too_slow()
    }
}
