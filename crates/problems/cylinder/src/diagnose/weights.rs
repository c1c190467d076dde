//! Mistakes that only some weights bring out.

use crate::cases::plateau_cost;
use crate::mistakes::*;
use crate::technique::fails_memo_test;
use problem::only;
use problem::{CaseKind, CaseResult, FailureGroup, RatedTrial, Trial};

/// `may_miscount` says that the solution may add up too few weights, or too many.
pub fn weights<'a>(rated: &[RatedTrial<'a>], may_miscount: bool) -> Vec<FailureGroup<'a>> {
    // If a solution miscounts, its answer changes when the same amount is added to every weight.
    // A wrong answer then shows something new only where the weights were multiplied.
    let is_scaled = |trial: &Trial| least_weight(trial) > 0 && !needs_64_bits(trial);
    let failed = only(rated, |rated| {
        let has_unusual_weights = is_variation(rated) || rated.trial.case.kind == CaseKind::Extreme;
        let may_be_the_slip =
            may_miscount && rated.trial.answer().is_some() && !is_scaled(rated.trial);
        has_unusual_weights
            && rated.is_charged
            && rated.result != CaseResult::Stopped
            && !may_be_the_slip
    });

    // No "infinity" is too small for costs that are hugely negative.
    let has_32_bit_sums = failed.iter().filter(|rated| is_variation(rated)).any(|rated| {
        needs_64_bits(rated.trial)
            && (largest_weight(rated.trial) < 0 || rated.trial.panicked_with("overflow"))
    });
    let is_expensive = move |trial: &Trial| {
        least_weight(trial) > 0
            && trial.case.expected[0] >= 99
            && !(has_32_bit_sums && needs_64_bits(trial))
    };
    // On the last large grid every route costs the same, so a small "infinity" may pass it.
    let largest_cost_fails = rated
        .iter()
        .any(|rated| !rated.trial.passed && rated.trial.case.expected[0] > i32::MAX.into());
    let not_positive = |trial: &Trial| least_weight(trial) <= 0 && !needs_64_bits(trial);
    let expensive = only(&failed, |rated| {
        is_variation(rated)
            || rated.result == CaseResult::Wrong
            || needs_64_bits(rated.trial) && rated.trial.panicked_with("None")
    });
    let variations = only(&failed, is_variation);
    let mut groups = Vec::new();
    groups.extend(FailureGroup::among(NEGATIVE_WEIGHTS, &variations, not_positive));
    if has_32_bit_sums {
        groups.extend(FailureGroup::among(SUMS_IN_32_BITS, &variations, needs_64_bits));
    }
    if largest_cost_fails {
        groups.extend(FailureGroup::among(SMALL_INFINITY, &expensive, is_expensive));
    }
    groups
}

fn least_weight(trial: &Trial) -> i64 {
    *trial.case.input.cells().iter().min().expect("a grid has a cell")
}

fn largest_weight(trial: &Trial) -> i64 {
    *trial.case.input.cells().iter().max().expect("a grid has a cell")
}

/// Whether a route's cost could be too large for an `i32`.
fn needs_64_bits(trial: &Trial) -> bool {
    largest_weight(trial).max(-least_weight(trial)) * trial.case.input.cols() as i64
        > i32::MAX.into()
}

fn is_variation(rated: &RatedTrial) -> bool {
    rated.trial.case.kind.is_variation()
}

/// A memo that works on the plainest test, and not where every cost is one number.
pub fn sentinel<'a>(rated: &[RatedTrial<'a>]) -> Option<FailureGroup<'a>> {
    if rated.iter().any(|rated| fails_memo_test(rated.trial)) {
        return None;
    }
    let stopped = only(rated, |rated| rated.trial.ran_out_of_steps());
    let on = |is_wanted: fn(i64) -> bool| {
        only(&stopped, |rated| plateau_cost(&rated.trial.case.input).is_some_and(is_wanted))
    };
    FailureGroup::any(ZERO_SENTINEL, &on(|cost| cost == 0))
        .or_else(|| FailureGroup::any(SENTINEL, &on(|_| true)))
}
