//! Sorts the failures by their likely causes.

use std::mem::{Discriminant, discriminant};

use problems::{
    CaseKind, CaseResult, FailureTest, Mistake, Problem, RatedTrial, TechniqueResult, Trial,
};

/// Failures that look as if they have one cause, which may be known.
pub struct Lead<'a> {
    pub mistake: Option<Mistake>,
    pub trials: Vec<&'a Trial<'a>>,
    pub shows: Option<FailureTest>,
}

/// The problem's own signs, and a lead for each sort of failure that they leave unexplained.
pub fn leads<'a>(
    problem: &dyn Problem,
    rated: &[RatedTrial<'a>],
    method: Option<&TechniqueResult>,
) -> Vec<Lead<'a>> {
    let failure_groups = problem.mistakes(rated);
    let mut explained = Vec::new();
    for trial in failure_groups.iter().flat_map(|failure_group| &failure_group.trials) {
        explained.push(sort_of(trial, CaseResult::of(problem, trial)));
    }
    let is_basic = |rated: &RatedTrial| {
        rated.trial.case.kind().is_ordinary() && rated.result() != CaseResult::HalfRight
    };
    // Until a method works, the finer failures have nothing to add.
    let has_only_basics =
        method.is_none() && rated.iter().any(|rated| rated.is_charged && is_basic(rated));
    let matters = |rated: &&RatedTrial| rated.is_charged && (is_basic(rated) || !has_only_basics);

    let (mut before, mut after) = (Vec::new(), Vec::new());
    for failure in rated.iter().filter(matters) {
        let sort = sort_of(failure.trial, failure.result());
        if explained.contains(&sort) {
            continue;
        }
        explained.push(sort);
        let alike = rated
            .iter()
            .filter(|other| other.is_charged && sort_of(other.trial, other.result()) == sort);
        let is_too_slow =
            failure.trial.case.kind().is_large() && failure.result() == CaseResult::Stopped;
        let lead = Lead {
            mistake: method
                .filter(|method| method.is_slow && is_too_slow)
                .and_then(|method| method.departure),
            trials: alike.map(|other| other.trial).collect(),
            shows: Some(Box::new(|_| true)),
        };
        if is_basic(failure) { before.push(lead) } else { after.push(lead) }
    }
    let named = failure_groups.into_iter().map(|failure_group| Lead {
        mistake: Some(failure_group.mistake),
        trials: failure_group.trials,
        shows: failure_group.shows,
    });
    before.into_iter().chain(named).chain(after).collect()
}

/// Failures of one sort went wrong in the same way, on the same kind of case.
fn sort_of(trial: &Trial, result: CaseResult) -> (Discriminant<CaseKind>, CaseResult) {
    let kind = match trial.case.kind() {
        CaseKind::Telling => &CaseKind::Ordinary,
        CaseKind::Extreme => &CaseKind::Large,
        kind => kind,
    };
    (discriminant(kind), result)
}
