//! Which failures count. A mistake is charged once, where it first shows.

use std::collections::{HashMap, HashSet};

use runner::Failure;

use crate::{Grid, Judged, Kind, Problem, Standing, Trial};

/// With wrong answers about, a few more are half right by accident. Their second part counts as
/// a mistake of its own only if it fails on one in this many.
const ACCIDENT_ONE_IN: usize = 4;

impl Standing {
    pub fn of(problem: &dyn Problem, trial: &Trial) -> Standing {
        match &trial.outcome.result {
            Ok(_) if trial.passed => Standing::Right,
            Ok(answer) if problem.is_half_right(trial.case, answer) => Standing::HalfRight,
            Ok(_) => Standing::Wrong,
            Err(Failure::Panic { .. } | Failure::Exit) => Standing::Crashed,
            Err(_) => Standing::Stopped,
        }
    }

    /// Whether to fail so on a simpler case accounts for the `later` failure.
    fn accounts_for(self, later: Standing) -> bool {
        self == later || self == Standing::Crashed && later == Standing::Wrong
    }
}

/// The trials must come in the suite's order, which has the simpler cases first.
pub fn judge<'a>(problem: &dyn Problem, trials: &'a [Trial<'a>]) -> Vec<Judged<'a>> {
    let standings: Vec<Standing> =
        trials.iter().map(|trial| Standing::of(problem, trial)).collect();
    let halves_count = !halves_are_accidents(trials, &standings);

    let mut by_input: HashMap<&Grid, Standing> = HashMap::new();
    let mut charges: HashSet<(u8, Standing)> = HashSet::new();
    let mut judged = Vec::new();
    for (trial, standing) in trials.iter().zip(standings) {
        let kind = trial.case.kind();
        let is_accounted_for = match kind {
            Kind::Ordinary | Kind::Telling => standing == Standing::HalfRight && !halves_count,
            Kind::Twin(plain) => by_input.get(plain).is_none_or(|&twin| {
                twin.accounts_for(standing)
                    || twin != Standing::Right && standing == Standing::HalfRight
            }),
            // Steps are judged apart from answers.
            Kind::Large | Kind::Extreme if standing == Standing::Stopped => false,
            // Large cases are random, so a slip in the answers leaves one half right now and then.
            Kind::Large | Kind::Extreme
                if standing == Standing::HalfRight
                    && charges.contains(&(Kind::Ordinary.rank(), Standing::Wrong)) =>
            {
                true
            }
            Kind::Awkward | Kind::Large | Kind::Extreme => charges
                .iter()
                .any(|&(rank, earlier)| rank < kind.rank() && earlier.accounts_for(standing)),
        };
        let is_charged = standing != Standing::Right && !is_accounted_for;
        if is_charged {
            charges.insert((kind.rank(), standing));
        }
        if !kind.is_large() {
            by_input.insert(&trial.case.input, standing);
        }
        judged.push(Judged { trial, standing, is_charged });
    }
    judged
}

fn halves_are_accidents(trials: &[Trial], standings: &[Standing]) -> bool {
    let count = |wanted: Standing| {
        let ordinary =
            trials.iter().zip(standings).filter(|(trial, _)| trial.case.kind().is_ordinary());
        ordinary.filter(|(_, standing)| **standing == wanted).count()
    };
    let halves = count(Standing::HalfRight);
    count(Standing::Wrong) > 0 && halves * ACCIDENT_ONE_IN < halves + count(Standing::Right)
}

#[cfg(test)]
mod tests {
    use rstest::rstest;
    use runner::{Outcome, Usage};

    use super::Standing::*;
    use super::*;
    use crate::{CYLINDER_ITER, Case};

    /// One cell, so that its only route is row 0.
    fn grid(weight: i64) -> Grid {
        Grid::from_rows(&[[weight]])
    }

    /// A variation of the first case.
    fn twin() -> Kind {
        Kind::Twin(grid(0))
    }

    fn trial(case: &Case, standing: Standing) -> Trial<'_> {
        let cost = case.expected[0];
        let result = match standing {
            Right => Ok(vec![cost, 0]),
            HalfRight => Ok(vec![cost]),
            Wrong => Ok(vec![cost + 1, 0]),
            Crashed => Err(Failure::Exit),
            Stopped => Err(Failure::Steps),
        };
        let outcome =
            Outcome { result, usage: Usage::default(), trace: Vec::new(), printed: String::new() };
        Trial { case, outcome, passed: standing == Right }
    }

    fn is_last_charged(results: &[(Kind, Standing)]) -> bool {
        let problem = CYLINDER_ITER.problem;
        let mut cases = Vec::new();
        for (weight, (kind, _)) in (0..).zip(results) {
            cases.push(Case::new(problem, grid(weight)).of_kind(kind.clone()));
        }
        let trials: Vec<Trial> =
            cases.iter().zip(results).map(|(case, (_, it))| trial(case, *it)).collect();
        judge(problem, &trials).last().unwrap().is_charged
    }

    #[rstest]
    #[case::an_ordinary_failure_always_counts(Wrong, Kind::Ordinary, Wrong, true)]
    #[case::a_variation_counts_if_the_ordinary_case_passed(Right, twin(), Wrong, true)]
    #[case::a_variation_that_fails_in_the_same_way_does_not(Wrong, twin(), Wrong, false)]
    #[case::a_variation_that_fails_in_a_new_way_does(Wrong, twin(), Crashed, true)]
    #[case::a_crash_accounts_for_a_wrong_variation(Crashed, twin(), Wrong, false)]
    #[case::a_wrong_cost_accounts_for_a_bad_route(Wrong, twin(), HalfRight, false)]
    #[case::an_odd_shape_counts_by_itself(Right, Kind::Awkward, Crashed, true)]
    #[case::an_odd_shape_does_not_count_twice(Crashed, Kind::Awkward, Crashed, false)]
    #[case::a_large_case_counts_by_itself(Right, Kind::Large, Wrong, true)]
    #[case::a_large_case_does_not_count_twice(Wrong, Kind::Large, Wrong, false)]
    #[case::a_large_route_is_spoilt_by_wrong_costs(Wrong, Kind::Large, HalfRight, false)]
    #[case::going_over_a_limit_on_a_large_case_always_counts(Stopped, Kind::Large, Stopped, true)]
    fn a_mistake_is_charged_where_it_first_shows(
        #[case] on_ordinary_case: Standing,
        #[case] later_kind: Kind,
        #[case] on_later_case: Standing,
        #[case] is_charged: bool,
    ) {
        let results = [(Kind::Ordinary, on_ordinary_case), (later_kind, on_later_case)];
        assert_eq!(is_last_charged(&results), is_charged);
    }

    #[rstest]
    #[case::with_no_wrong_cost(&[Right, Right, Right, Right, HalfRight], true)]
    #[case::one_in_five_beside_a_wrong_cost(&[Wrong, Right, Right, Right, Right, HalfRight], false)]
    #[case::one_in_four_beside_a_wrong_cost(&[Wrong, Right, Right, Right, HalfRight], true)]
    fn a_bad_route_counts_unless_it_may_be_an_accident(
        #[case] ordinary: &[Standing],
        #[case] is_charged: bool,
    ) {
        let results: Vec<_> = ordinary.iter().map(|&standing| (Kind::Ordinary, standing)).collect();
        assert_eq!(is_last_charged(&results), is_charged);
    }
}
