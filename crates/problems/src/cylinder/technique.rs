//! Whether a cylinder solution has a working method, and which.

use anyhow::Result;

use super::diagnose::explodes;
use super::mistakes::HEAP_FOR_TABLE;
use super::variants::SLIPS;
use super::{route_cost, split};
use crate::method::{self, NOT_RECURSIVE, RECURSION};
use crate::{Finding, Subject, Technique, Trial};

/// A guess solves no trap at all, and a table with two slips in it still solves one in this many.
const TRAPS_FOR_EACH_SOLVED: usize = 5;

pub fn shows_method(trials: &[Trial]) -> bool {
    let traps = method::telling(trials);
    let solved = traps.iter().filter(|trap| finds_the_best(trap)).count();
    let follows = |slip: fn(&_) -> i64| {
        traps.iter().all(|trap| {
            trap.answer().is_some_and(|answer| split(answer).0 == slip(&trap.case.input))
        })
    };
    !traps.is_empty()
        && (solved * TRAPS_FOR_EACH_SOLVED >= traps.len()
            || method::follows_the_answers(&traps)
            || SLIPS.iter().any(|&(_, slip)| follows(slip)))
}

/// By its cost, or by its route even if that is added up wrongly.
fn finds_the_best(trial: &Trial) -> bool {
    let best = trial.case.expected[0];
    trial
        .answer()
        .map(split)
        .is_some_and(|(cost, rows)| cost == best || route_cost(&trial.case.input, rows) == Ok(best))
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
