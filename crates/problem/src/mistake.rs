//! A mistake, and the failures that show it.

use crate::{RatedTrial, Trial};

/// The idea that a solution misses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mistake {
    pub id: &'static str,
    pub message: &'static str,
    /// Whether its evidence fits other causes too, so that a proved slip says more than it does.
    pub is_a_guess: bool,
}

impl Mistake {
    pub const fn new(id: &'static str, message: &'static str) -> Mistake {
        Mistake { id, message, is_a_guess: false }
    }

    pub const fn guessed(id: &'static str, message: &'static str) -> Mistake {
        Mistake { id, message, is_a_guess: true }
    }
}

/// Whether a failure is one that a mistake would cause.
pub type FailureTest = Box<dyn Fn(&Trial) -> bool>;

/// A mistake, and the failures that show it.
pub struct FailureGroup<'a> {
    pub mistake: Mistake,
    /// At least one.
    pub trials: Vec<&'a Trial<'a>>,
    /// For shrinking. Without it, a smaller failure could be another mistake's, so none is sought.
    pub shows: Option<FailureTest>,
}

impl<'a> FailureGroup<'a> {
    /// Shown by those of the failures that pass a test, if any does.
    pub fn among(
        mistake: Mistake,
        rated: &[RatedTrial<'a>],
        shows: impl Fn(&Trial) -> bool + 'static,
    ) -> Option<FailureGroup<'a>> {
        let mut trials = Vec::new();
        for RatedTrial { trial, .. } in rated {
            if !trial.passed && shows(trial) {
                trials.push(*trial);
            }
        }
        if trials.is_empty() {
            return None;
        }
        Some(FailureGroup { mistake, trials, shows: Some(Box::new(shows)) })
    }

    /// Shown by any of the failures.
    pub fn any(mistake: Mistake, rated: &[RatedTrial<'a>]) -> Option<FailureGroup<'a>> {
        FailureGroup::among(mistake, rated, |_| true)
    }

    pub fn without_shrinking(self) -> FailureGroup<'a> {
        FailureGroup { shows: None, ..self }
    }
}

/// Those that pass a test.
pub fn only<'a>(
    rated: &[RatedTrial<'a>],
    test: impl Fn(&RatedTrial) -> bool,
) -> Vec<RatedTrial<'a>> {
    rated.iter().copied().filter(test).collect()
}

pub fn ordinary<'a>(rated: &[RatedTrial<'a>]) -> Vec<RatedTrial<'a>> {
    only(rated, |rated| rated.trial.case.kind.is_ordinary())
}

/// Whether a solution runs off the edge of many grids, and never of a square one.
pub fn swapped_axes<'a>(ordinary: &[RatedTrial<'a>]) -> Option<FailureGroup<'a>> {
    let is_not_square = |trial: &Trial| trial.case.input.rows() != trial.case.input.cols();
    let not_square = only(ordinary, |rated| is_not_square(rated.trial));
    let off_the_edge = only(ordinary, |rated| rated.trial.panicked_with("out of bounds"));
    let square_grids_pass = off_the_edge.iter().all(|rated| is_not_square(rated.trial))
        && ordinary.iter().any(|rated| {
            !is_not_square(rated.trial)
                && rated.trial.case.input.rows() > 2
                && rated.trial.answer().is_some()
        });
    let mistake = Mistake::new(
        "rows-and-columns-swapped",
        "Your code stays inside every square grid, and runs off the edge of others. \
            Are rows and columns swapped somewhere? The row always comes first.",
    );
    if square_grids_pass && off_the_edge.len() * 4 > not_square.len() {
        FailureGroup::any(mistake, &off_the_edge)
    } else {
        None
    }
}
