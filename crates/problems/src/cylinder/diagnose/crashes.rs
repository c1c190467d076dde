//! Mistakes that make a solution panic on ordinary grids.

use crate::cylinder::mistakes::*;
use crate::mistake::only;
use crate::{CaseResult, FailureGroup, RatedTrial, Trial};

pub fn crash<'a>(ordinary: &[RatedTrial<'a>]) -> Option<FailureGroup<'a>> {
    let crashes = only(ordinary, |rated| rated.result() == CaseResult::Crashed);
    let goes_below_zero = |trial: &Trial| {
        trial.panicked_with("subtract with overflow")
            || trial.panicked_with(&usize::MAX.to_string())
    };
    let passes_last_row = |trial: &Trial| {
        let rows = trial.case.input.rows();
        trial.panicked_with(&format!("len is {rows} but the index is {rows}"))
            || trial.panicked_with(&format!("row {rows}, column"))
    };
    let overflows = |trial: &Trial| trial.panicked_with("add with overflow");
    let all = |fits: &dyn Fn(&Trial) -> bool| crashes.iter().all(|crash| fits(crash.trial));

    if let Some(group) = FailureGroup::among(UNFINISHED, &crashes, |trial| {
        trial.panicked_with("not yet implemented")
    }) {
        Some(group)
    } else if !all(&|trial| trial.case.input.cols() > 1) {
        // One column needs no neighbours. A dive that deepens with the width has left by column 0.
        let depth_at = |cols| {
            crashes
                .iter()
                .find(|crash| crash.trial.case.input.cols() == cols)
                .map(|crash| crash.trial.outcome.usage.peak_stack)
        };
        let dives = depth_at(1) < depth_at(3) && depth_at(3) < depth_at(6);
        if dives && crashes.len() == ordinary.len() {
            FailureGroup::any(NO_BASE_CASE, &crashes)
        } else {
            None
        }
    } else if all(&goes_below_zero) && crashes.len() * 2 > ordinary.len() {
        FailureGroup::among(ROW_ABOVE_ZERO, &crashes, goes_below_zero)
    } else if all(&passes_last_row) {
        FailureGroup::among(ROW_BELOW_LAST, &crashes, passes_last_row)
    } else if all(&|trial| overflows(trial) && trial.case.input.rows() > 1) {
        // Adding to a wrapped row number overflows too, but then on a grid of one row as well.
        FailureGroup::any(INFINITY_OVERFLOWS, &crashes)
    } else {
        None
    }
}
