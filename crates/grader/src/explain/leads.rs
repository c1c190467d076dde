//! Sorts the failures by their likely causes.

use std::mem::{Discriminant, discriminant};

use problems::{Finding, Judged, Kind, Mistake, Problem, Shows, Standing, Trial};

/// Failures that look as if they have one cause, which may be known.
pub struct Lead<'a> {
    pub mistake: Option<Mistake>,
    pub trials: Vec<&'a Trial<'a>>,
    pub shows: Option<Shows>,
}

/// The problem's own signs, and a lead for each sort of failure that they leave unexplained.
pub fn leads<'a>(
    problem: &dyn Problem,
    judged: &[Judged<'a>],
    finding: Option<&Finding>,
) -> Vec<Lead<'a>> {
    let signs = problem.mistakes(judged);
    let mut explained = Vec::new();
    for trial in signs.iter().flat_map(|sign| &sign.trials) {
        explained.push(sort_of(trial, Standing::of(problem, trial)));
    }
    let is_basic = |judged: &Judged| {
        judged.trial.case.kind().is_ordinary() && judged.standing != Standing::HalfRight
    };
    // Until a method works, the finer failures have nothing to add.
    let has_only_basics =
        finding.is_none() && judged.iter().any(|judged| judged.is_charged && is_basic(judged));
    let matters = |judged: &&Judged| judged.is_charged && (is_basic(judged) || !has_only_basics);

    let (mut before, mut after) = (Vec::new(), Vec::new());
    for failure in judged.iter().filter(matters) {
        let sort = sort_of(failure.trial, failure.standing);
        if explained.contains(&sort) {
            continue;
        }
        explained.push(sort);
        let alike = judged
            .iter()
            .filter(|other| other.is_charged && sort_of(other.trial, other.standing) == sort);
        let is_too_slow =
            failure.trial.case.kind().is_large() && failure.standing == Standing::Stopped;
        let lead = Lead {
            mistake: finding
                .filter(|finding| finding.is_slow && is_too_slow)
                .and_then(|finding| finding.departure),
            trials: alike.map(|other| other.trial).collect(),
            shows: Some(Box::new(|_| true)),
        };
        if is_basic(failure) { before.push(lead) } else { after.push(lead) }
    }
    let named = signs.into_iter().map(|sign| Lead {
        mistake: Some(sign.mistake),
        trials: sign.trials,
        shows: sign.shows,
    });
    before.into_iter().chain(named).chain(after).collect()
}

/// Failures of one sort went wrong in the same way, on the same kind of case.
fn sort_of(trial: &Trial, standing: Standing) -> (Discriminant<Kind>, Standing) {
    let kind = match trial.case.kind() {
        Kind::Telling => &Kind::Ordinary,
        Kind::Extreme => &Kind::Large,
        kind => kind,
    };
    (discriminant(kind), standing)
}
