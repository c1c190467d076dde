//! Whether a chessboard solution has a working method, and which.

use anyhow::Result;
use runner::{Job, Limits};

use super::mistakes::{BREADTH_FIRST, FORMULA_OR_TABLE};
use super::variants;
use crate::method::{self, LEAST_FRAME_BYTES};
use crate::{Finding, Subject, Trial};

/// More than the moves of any search on a probe.
const TRACED_MOVES: u64 = 100_000;
/// A call that takes the newest item, and the call that would make that the oldest instead.
const STACK_CALLS: [(&str, &str); 4] = [
    ("Vec::pop", "Vec::insert"),
    ("Vec::truncate", "Vec::insert"),
    ("::pop_back", "::push_front"),
    ("::pop_front", "::push_back"),
];

pub fn shows_method(trials: &[Trial]) -> bool {
    let telling = method::telling(trials);
    method::follows_the_answers(&telling) || !variants::slips_behind(&telling).is_empty()
}

pub fn judge(subject: &Subject) -> Result<Finding> {
    let finding = method::work_grows_with_answer(subject.probes, FORMULA_OR_TABLE);
    if finding.departure.is_none()
        && let [_, short, long, ..] = subject.probes
        && long.answer().is_some()
        && let Some(evidence) = breadth_first(subject, short, long)?
    {
        return Ok(Finding::neighbouring(BREADTH_FIRST, evidence));
    }
    Ok(finding)
}

/// The evidence of a breadth-first search. The cheapest proof of innocence is tried first.
fn breadth_first(subject: &Subject, short: &Trial, long: &Trial) -> Result<Option<String>> {
    let (before, after) = (short.outcome.usage, long.outcome.usage);
    let paths = long.case.expected[0].cast_unsigned();
    // It must hold every path at once. That alone proves nothing: a sound search may keep them too.
    let keeps_every_path = after.peak_heap >= paths;
    let recurses = after.peak_stack >= before.peak_stack + 4 * LEAST_FRAME_BYTES;
    if !keeps_every_path {
        return Ok(None);
    }

    let job = subject.problem.job(&long.case.input);
    let moves = subject
        .program
        .run_one(Job { limits: Limits { traced_calls: TRACED_MOVES, ..job.limits }, ..job })?
        .trace;
    if moves.len() as u64 >= paths {
        let never_turns_back = moves.is_sorted_by_key(|[_, x, y, _]| x + y);
        return Ok(never_turns_back.then(|| {
            format!(
                "in {} moves, your search never went back to a shorter path",
                text::number(moves.len() as u64)
            )
        }));
    }
    if recurses || after.peak_heap < before.peak_heap + paths {
        return Ok(None);
    }

    let is_often_called = |method: &str| -> Result<bool> {
        Ok(subject.calls(|path| path.ends_with(method), &[&long.case.input])?[0] * 2 >= paths)
    };
    for (take, put_at_other_end) in STACK_CALLS {
        if is_often_called(take)? && !is_often_called(put_at_other_end)? {
            return Ok(None);
        }
    }
    Ok(Some(format!(
        "your search held {} at once, and did not take the newest square first",
        text::bytes(after.peak_heap)
    )))
}
