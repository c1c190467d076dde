//! A mistake, and the failures that show it.

use crate::{Judged, Trial};

/// The idea that a solution misses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mistake {
    pub id: &'static str,
    pub message: &'static str,
}

impl Mistake {
    /// Whether its evidence fits other causes too, so that a proved slip says more than it does.
    pub fn is_a_guess(self) -> bool {
        [
            "broken-minimum",
            "constant-answer",
            "no-base-case",
            "punch-lopsided",
            "settled-too-early",
            "visited-set",
            "wrong-cost",
        ]
        .contains(&self.id)
    }
}

/// Whether a failure is one that a mistake would cause.
pub type Shows = Box<dyn Fn(&Trial) -> bool>;

/// A mistake, and the failures that show it.
pub struct Sign<'a> {
    pub mistake: Mistake,
    /// At least one.
    pub trials: Vec<&'a Trial<'a>>,
    /// For shrinking. Without it, a smaller failure could be another mistake's, so none is sought.
    pub shows: Option<Shows>,
}

impl<'a> Sign<'a> {
    /// Shown by those of the failures that pass a test, if any does.
    pub(crate) fn among(
        mistake: Mistake,
        judged: &[Judged<'a>],
        shows: impl Fn(&Trial) -> bool + 'static,
    ) -> Option<Sign<'a>> {
        let failures = judged.iter().map(|judged| judged.trial).filter(|trial| !trial.passed);
        let trials: Vec<_> = failures.filter(|trial| shows(trial)).collect();
        (!trials.is_empty()).then(|| Sign { mistake, trials, shows: Some(Box::new(shows)) })
    }

    /// Shown by any of the failures.
    pub(crate) fn any(mistake: Mistake, judged: &[Judged<'a>]) -> Option<Sign<'a>> {
        Sign::among(mistake, judged, |_| true)
    }

    pub(crate) fn unshrunk(self) -> Sign<'a> {
        Sign { shows: None, ..self }
    }
}

/// Those that pass a test.
pub(crate) fn only<'a>(judged: &[Judged<'a>], test: impl Fn(&Judged) -> bool) -> Vec<Judged<'a>> {
    judged.iter().copied().filter(test).collect()
}

pub(crate) fn ordinary<'a>(judged: &[Judged<'a>]) -> Vec<Judged<'a>> {
    only(judged, |judged| judged.trial.case.kind().is_ordinary())
}

/// Whether a solution runs off the edge of many grids, and never of a square one.
pub(crate) fn swapped_axes<'a>(ordinary: &[Judged<'a>]) -> Option<Sign<'a>> {
    let is_oblong = |trial: &Trial| trial.case.input.rows() != trial.case.input.cols();
    let oblong = only(ordinary, |judged| is_oblong(judged.trial));
    let off_the_edge = only(ordinary, |judged| judged.trial.panicked_with("out of bounds"));
    let square_grids_pass = off_the_edge.iter().all(|judged| is_oblong(judged.trial))
        && ordinary.iter().any(|judged| {
            !is_oblong(judged.trial)
                && judged.trial.case.input.rows() > 2
                && judged.trial.answer().is_some()
        });
    let mistake = Mistake {
        id: "rows-and-columns-swapped",
        message: "Your code stays inside every square grid, and runs off the edge of others. \
            Are rows and columns swapped somewhere? The row always comes first.",
    };
    Sign::any(mistake, &off_the_edge)
        .filter(|_| square_grids_pass && off_the_edge.len() * 4 > oblong.len())
}
