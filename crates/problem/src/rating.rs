//! Which failures cost points. A mistake costs points once, on the first case that shows it.

use std::collections::{HashMap, HashSet};

use runner::Failure;

use crate::{Answers, CaseKind, CaseResult, Grid, RatedTrial, Trial};

/// Code that gives wrong costs also gives a few right costs with wrong routes, by accident. The
/// routes count as a second mistake only if at least one in this many is wrong.
const ACCIDENT_ONE_IN: usize = 4;

impl CaseResult {
    pub fn of(problem: &dyn Answers, trial: &Trial) -> CaseResult {
        match &trial.outcome.result {
            Ok(_) if trial.passed => CaseResult::Right,
            Ok(answer) if problem.is_half_right(trial.case, answer) => CaseResult::HalfRight,
            Ok(_) => CaseResult::Wrong,
            Err(Failure::Panic { .. } | Failure::Exit) => CaseResult::Crashed,
            Err(_) => CaseResult::Stopped,
        }
    }

    /// Whether this result on a simpler case explains the `later` one.
    fn accounts_for(self, later: CaseResult) -> bool {
        self == later || self == CaseResult::Crashed && later == CaseResult::Wrong
    }
}

/// The trials must come in the suite's order, which has the simpler cases first.
pub fn rate_trials<'a>(problem: &dyn Answers, trials: &'a [Trial<'a>]) -> Vec<RatedTrial<'a>> {
    let results: Vec<CaseResult> =
        trials.iter().map(|trial| CaseResult::of(problem, trial)).collect();
    let halves_count = !halves_are_accidents(trials, &results);

    let mut by_input: HashMap<&Grid, CaseResult> = HashMap::new();
    let mut charges: HashSet<(u8, CaseResult)> = HashSet::new();
    let mut rated = Vec::new();
    for (trial, result) in trials.iter().zip(results) {
        let kind = &trial.case.kind;
        let is_accounted_for = match kind {
            CaseKind::Ordinary | CaseKind::GuessProof => {
                result == CaseResult::HalfRight && !halves_count
            }
            CaseKind::Variation(plain) => by_input.get(plain).is_none_or(|&on_plain| {
                on_plain.accounts_for(result)
                    || on_plain != CaseResult::Right && result == CaseResult::HalfRight
            }),
            // Steps are judged apart from answers.
            CaseKind::Large | CaseKind::Extreme if result == CaseResult::Stopped => false,
            // Large cases are random, so a slip in the answers leaves one half right now and then.
            CaseKind::Large | CaseKind::Extreme
                if result == CaseResult::HalfRight
                    && charges.contains(&(CaseKind::Ordinary.rank(), CaseResult::Wrong)) =>
            {
                true
            }
            CaseKind::Awkward | CaseKind::Large | CaseKind::Extreme => charges
                .iter()
                .any(|&(rank, earlier)| rank < kind.rank() && earlier.accounts_for(result)),
        };
        let is_charged = result != CaseResult::Right && !is_accounted_for;
        if is_charged {
            charges.insert((kind.rank(), result));
        }
        if !kind.is_large() {
            by_input.insert(&trial.case.input, result);
        }
        rated.push(RatedTrial { trial, result, is_charged });
    }
    rated
}

fn halves_are_accidents(trials: &[Trial], results: &[CaseResult]) -> bool {
    let count = |wanted: CaseResult| {
        let ordinary =
            trials.iter().zip(results).filter(|(trial, _)| trial.case.kind.is_ordinary());
        ordinary.filter(|(_, result)| **result == wanted).count()
    };
    let halves = count(CaseResult::HalfRight);
    count(CaseResult::Wrong) > 0 && halves * ACCIDENT_ONE_IN < halves + count(CaseResult::Right)
}

#[cfg(test)]
mod tests {
    use rstest::rstest;
    use runner::Outcome;

    use super::CaseResult::*;
    use super::*;
    use crate::Case;

    /// A variation of the first case.
    fn variation() -> CaseKind {
        CaseKind::Variation(Grid::from_rows(&[[0]]))
    }

    struct CostAndRoute;

    impl Answers for CostAndRoute {
        fn is_half_right(&self, case: &Case, answer: &[i64]) -> bool {
            answer[0] == case.expected[0]
        }
    }

    fn trial(case: &Case, result: CaseResult) -> Trial<'_> {
        let cost = case.expected[0];
        let passed = result == Right;
        let result = match result {
            Right => Ok(vec![cost, 0]),
            HalfRight => Ok(vec![cost]),
            Wrong => Ok(vec![cost + 1, 0]),
            Crashed => Err(Failure::Exit),
            Stopped => Err(Failure::Steps),
        };
        let outcome = Outcome::of(result);
        Trial { case, outcome, passed }
    }

    fn is_last_charged(results: &[(CaseKind, CaseResult)]) -> bool {
        let problem = &CostAndRoute;
        let mut cases = Vec::new();
        for (weight, (kind, _)) in (0..).zip(results) {
            let (input, expected) = (Grid::from_rows(&[[weight]]), vec![weight, 0]);
            cases.push(Case { input, expected, kind: kind.clone() });
        }
        let trials: Vec<Trial> =
            cases.iter().zip(results).map(|(case, (_, it))| trial(case, *it)).collect();
        rate_trials(problem, &trials).last().unwrap().is_charged
    }

    #[rstest]
    #[case::an_ordinary_failure_always_counts(Wrong, CaseKind::Ordinary, Wrong, true)]
    #[case::a_variation_counts_if_the_ordinary_case_passed(Right, variation(), Wrong, true)]
    #[case::a_variation_that_fails_in_the_same_way_does_not(Wrong, variation(), Wrong, false)]
    #[case::a_variation_that_fails_in_a_new_way_does(Wrong, variation(), Crashed, true)]
    #[case::a_crash_accounts_for_a_wrong_variation(Crashed, variation(), Wrong, false)]
    #[case::a_wrong_cost_accounts_for_a_bad_route(Wrong, variation(), HalfRight, false)]
    #[case::an_odd_shape_counts_by_itself(Right, CaseKind::Awkward, Crashed, true)]
    #[case::an_odd_shape_does_not_count_twice(Crashed, CaseKind::Awkward, Crashed, false)]
    #[case::a_large_case_counts_by_itself(Right, CaseKind::Large, Wrong, true)]
    #[case::a_large_case_does_not_count_twice(Wrong, CaseKind::Large, Wrong, false)]
    #[case::a_large_route_is_spoilt_by_wrong_costs(Wrong, CaseKind::Large, HalfRight, false)]
    #[case::going_over_a_limit_on_a_large_case_always_counts(
        Stopped,
        CaseKind::Large,
        Stopped,
        true
    )]
    fn a_mistake_is_charged_where_it_first_shows(
        #[case] on_ordinary_case: CaseResult,
        #[case] later_kind: CaseKind,
        #[case] on_later_case: CaseResult,
        #[case] is_charged: bool,
    ) {
        let results = [(CaseKind::Ordinary, on_ordinary_case), (later_kind, on_later_case)];
        assert_eq!(is_last_charged(&results), is_charged);
    }

    #[rstest]
    #[case::with_no_wrong_cost(&[Right, Right, Right, Right, HalfRight], true)]
    #[case::one_in_five_beside_a_wrong_cost(&[Wrong, Right, Right, Right, Right, HalfRight], false)]
    #[case::one_in_four_beside_a_wrong_cost(&[Wrong, Right, Right, Right, HalfRight], true)]
    fn a_bad_route_counts_unless_it_may_be_an_accident(
        #[case] ordinary: &[CaseResult],
        #[case] is_charged: bool,
    ) {
        let results: Vec<_> = ordinary.iter().map(|&result| (CaseKind::Ordinary, result)).collect();
        assert_eq!(is_last_charged(&results), is_charged);
    }
}
