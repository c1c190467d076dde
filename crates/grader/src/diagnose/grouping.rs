//! Sorts the failures into groups that each seem to have one cause.

use std::mem::{Discriminant, discriminant};

use problem::{
    CaseKind, CaseResult, FailureGroup, Mistake, Problem, RatedTrial, TechniqueResult, Trial,
};

use crate::measure::trials::is_basic;

/// Stands for a cause that the grader does not know.
pub const UNEXPLAINED: Mistake =
    Mistake::new("unexplained", "The grader does not know the cause of this failure.");

/// The groups that the problem can name, and one for each other sort of failure.
pub fn failure_groups<'a>(
    problem: &dyn Problem,
    rated: &[RatedTrial<'a>],
    method: Option<&TechniqueResult>,
) -> Vec<FailureGroup<'a>> {
    let named = problem.mistakes(rated);
    let mut seen_sorts = Vec::new();
    for trial in named.iter().flat_map(|group| &group.trials) {
        seen_sorts.push(sort_of(trial, CaseResult::of(problem, trial)));
    }
    let mut failures: Vec<&RatedTrial> = rated.iter().filter(|it| it.is_charged).collect();
    // Until a method works, it does not help to hear of routes or of unusual inputs.
    if method.is_none() && failures.iter().any(|failure| is_basic(failure)) {
        failures.retain(|failure| is_basic(failure));
    }

    let (mut groups, mut later) = (Vec::new(), Vec::new());
    for failure in &failures {
        let sort = sort_of(failure.trial, failure.result);
        if seen_sorts.contains(&sort) {
            continue;
        }
        seen_sorts.push(sort);

        let mistake = match method {
            Some(method) if method.is_slow && failure.is_too_slow() => {
                method.departure.unwrap_or(UNEXPLAINED)
            }
            _ => UNEXPLAINED,
        };
        let alike = failures.iter().filter(|other| sort_of(other.trial, other.result) == sort);
        let trials = alike.map(|other| other.trial).collect();
        let group = FailureGroup { mistake, trials, shows: Some(Box::new(|_| true)) };
        if is_basic(failure) { groups.push(group) } else { later.push(group) }
    }
    groups.extend(named);
    groups.extend(later);
    groups
}

/// Failures of one sort went wrong in the same way, on the same kind of case.
fn sort_of(trial: &Trial, result: CaseResult) -> (Discriminant<CaseKind>, CaseResult) {
    let kind = match &trial.case.kind {
        CaseKind::GuessProof => &CaseKind::Ordinary,
        CaseKind::Extreme => &CaseKind::Large,
        kind => kind,
    };
    (discriminant(kind), result)
}
