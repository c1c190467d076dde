//! Mistakes that make a solution panic on ordinary grids.

use crate::mistakes::*;
use problem::only;
use problem::{CaseResult, FailureGroup, RatedTrial, Trial};

pub fn crash<'a>(ordinary: &[RatedTrial<'a>]) -> Option<FailureGroup<'a>> {
    let crashes = only(ordinary, |rated| rated.result == CaseResult::Crashed);
    let all_crashes = |test: fn(&Trial) -> bool| crashes.iter().all(|crash| test(crash.trial));

    if let Some(group) = FailureGroup::among(UNFINISHED, &crashes, reaches_a_todo) {
        return Some(group);
    }
    // A grid of one column has no moves, so a crash on it does not come from a neighbour's row.
    if crashes.iter().any(|crash| crash.trial.case.input.cols() == 1) {
        if crashes.len() == ordinary.len() && stack_grows_with_width(&crashes) {
            return FailureGroup::any(NO_BASE_CASE, &crashes);
        }
        return None;
    }
    if all_crashes(goes_below_zero) && crashes.len() * 2 > ordinary.len() {
        FailureGroup::among(ROW_ABOVE_ZERO, &crashes, goes_below_zero)
    } else if all_crashes(passes_last_row) {
        FailureGroup::among(ROW_BELOW_LAST, &crashes, passes_last_row)
    } else if all_crashes(overflows_a_cost) {
        FailureGroup::any(INFINITY_OVERFLOWS, &crashes)
    } else {
        None
    }
}

/// It does if a recursion goes through every column, and then past the last one.
fn stack_grows_with_width(crashes: &[RatedTrial]) -> bool {
    let stack_at = |cols| {
        let crash = crashes.iter().find(|crash| crash.trial.case.input.cols() == cols)?;
        Some(crash.trial.outcome.usage.peak_stack)
    };
    stack_at(1) < stack_at(3) && stack_at(3) < stack_at(6)
}

fn reaches_a_todo(trial: &Trial) -> bool {
    trial.panicked_with("not yet implemented")
}

fn goes_below_zero(trial: &Trial) -> bool {
    trial.panicked_with("subtract with overflow") || trial.panicked_with(&usize::MAX.to_string())
}

fn passes_last_row(trial: &Trial) -> bool {
    let rows = trial.case.input.rows();
    trial.panicked_with(&format!("len is {rows} but the index is {rows}"))
        || trial.panicked_with(&format!("row {rows}, column"))
}

/// Adding to a wrapped row number overflows too, but then on a grid of one row as well.
fn overflows_a_cost(trial: &Trial) -> bool {
    trial.panicked_with("add with overflow") && trial.case.input.rows() > 1
}
