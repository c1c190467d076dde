//! Whether a cylinder solution has a working method, and which.

use anyhow::Result;
use runner::Failure;

use super::cases::MEMO_TEST_SIZE;
use super::mistakes::HEAP_FOR_TABLE;
use super::variants::SLIPS;
use super::{route_cost, split};
use crate::method::{self, NOT_RECURSIVE, RECURSION};
use crate::{Finding, Kind, Subject, Technique, Trial};

/// A guess solves no trap at all, and a table with two slips in it still solves one in this many.
const TRAPS_FOR_EACH_SOLVED: usize = 5;

pub fn shows_method(trials: &[Trial]) -> bool {
    let traps = method::telling(trials);
    let solved = traps.iter().filter(|trap| finds_the_best(trap)).count();
    let follows = |slip: fn(&_) -> i64| {
        let mut ordinary = trials.iter().filter(|trial| trial.case.kind().is_ordinary());
        ordinary.all(|trial| match trial.answer() {
            Some(answer) => split(answer).0 == slip(&trial.case.input),
            None => *trial.case.kind() != Kind::Telling,
        })
    };
    !traps.is_empty()
        && (solved * TRAPS_FOR_EACH_SOLVED >= traps.len()
            || method::follows_the_answers(&traps)
            || SLIPS.iter().any(|&(_, slip)| follows(slip)))
}

/// Whether every route is legal and adds up, and they do not all keep to one row.
pub fn walks_legally(trials: &[Trial]) -> bool {
    let mut changes_row = false;
    for trap in method::telling(trials) {
        let Some((cost, rows)) = trap.answer().map(split) else { return false };
        if route_cost(&trap.case.input, rows) != Ok(cost) {
            return false;
        }
        changes_row |= rows.iter().any(|&row| row != rows[0]);
    }
    changes_row
}

/// By its cost, or by its route even if that is added up wrongly.
fn finds_the_best(trial: &Trial) -> bool {
    let best = trial.case.expected[0];
    trial
        .answer()
        .map(split)
        .is_some_and(|(cost, rows)| cost == best || route_cost(&trial.case.input, rows) == Ok(best))
}

/// Whether this is the plainest test of a memo, and ran out of steps or memory.
pub fn explodes(trial: &Trial) -> bool {
    let grid = &trial.case.input;
    (grid.rows(), grid.cols()) == MEMO_TEST_SIZE
        && *trial.case.kind() == Kind::Large
        && matches!(trial.failure(), Some(Failure::Steps | Failure::Heap))
}

pub fn judge(subject: &Subject, technique: Technique) -> Result<Finding> {
    let asked = match technique {
        Technique::Recursion => technique,
        _ => Technique::NoRecursionOrPriorityQueue,
    };
    let finding = method::judge(subject, asked)?;
    let is_heap = |mistake: &_| ![NOT_RECURSIVE, RECURSION].contains(mistake);
    Ok(Finding {
        departure: finding
            .departure
            .map(|mistake| if is_heap(&mistake) { HEAP_FOR_TABLE } else { mistake }),
        // Without a memo or a table, it is no dynamic programming, however it is written.
        misses_idea: finding.misses_idea || subject.trials.iter().any(explodes),
        ..finding
    })
}
