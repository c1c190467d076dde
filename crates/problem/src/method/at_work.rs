//! Sees a method at work in a recorded run, though the answer is wrong.

use std::collections::HashMap;

use runner::CallGraph;

use super::{NOT_RECURSIVE, RECURSION, Recursion};
use crate::TechniqueResult;

/// A search that does less than this has not spread.
const LEAST_MOVES: usize = 6;
/// The share of a search's moves that must go to a cell nearby, in percent.
const LEAST_PERCENT_NEAR: usize = 75;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EventKind {
    Call,
    Return,
    Store,
    /// Into a list or a queue.
    Put,
    Take,
}

/// One thing that a recorded run did.
#[derive(Clone, Debug)]
pub struct RunEvent {
    pub kind: EventKind,
    /// Of the function or the variable.
    pub name: String,
    /// Those in a call's arguments, or in the value.
    pub numbers: Vec<i64>,
}

impl RunEvent {
    pub fn new(kind: EventKind, name: &str, numbers: Vec<i64>) -> RunEvent {
        RunEvent { kind, name: name.to_owned(), numbers }
    }
}

/// Whether a search spreads: what it queues, or calls itself with, is at most `reach` from what
/// it is working on, and it works on what it has queued.
pub fn spreads(events: &[RunEvent], reach: u64, cols: usize) -> bool {
    let mut moves: Vec<(&RunEvent, &RunEvent)> = Vec::new();
    // The calls that have not returned: all of their names, and the calls of each function.
    let mut open_names: Vec<&str> = Vec::new();
    let mut open_calls: HashMap<&str, Vec<&RunEvent>> = HashMap::new();
    let mut taken = None;
    for event in events {
        match event.kind {
            EventKind::Call => {
                let callers = open_calls.entry(&event.name).or_default();
                moves.extend(callers.last().map(|&caller| (caller, event)));
                callers.push(event);
                open_names.push(&event.name);
            }
            EventKind::Return => {
                if let Some(name) = open_names.pop() {
                    open_calls.entry(name).or_default().pop();
                }
            }
            EventKind::Take => taken = Some(event),
            EventKind::Put => {
                if let Some(taken) = taken.filter(|it| it.numbers.len() == event.numbers.len()) {
                    moves.push((taken, event));
                }
            }
            EventKind::Store => {}
        }
    }

    let mut near: Vec<(&[i64], &[i64])> = Vec::new();
    for (from, to) in &moves {
        if is_near(&from.numbers, &to.numbers, reach, cols) {
            near.push((&from.numbers, &to.numbers));
        }
    }
    let is_mostly_near = near.len() * 100 >= moves.len() * LEAST_PERCENT_NEAR;
    near.sort_unstable();
    near.dedup();
    let branches = near.windows(2).any(|pair| pair[0].0 == pair[1].0);
    let goes_on = near.first().map(|it| it.0) != near.last().map(|it| it.0);
    is_mostly_near && near.len() >= LEAST_MOVES && branches && goes_on
}

/// One number is a cell's index. Of more, one may be a count, and differ by any amount.
fn is_near(from: &[i64], to: &[i64], reach: u64, cols: usize) -> bool {
    let gaps: Vec<u64> = from.iter().zip(to).map(|(one, other)| one.abs_diff(*other)).collect();
    let far = gaps.iter().filter(|&&gap| gap > reach).count();
    match gaps[..] {
        [gap] => gap > 0 && gap <= reach * (cols as u64 + 1),
        _ => from != to && far <= usize::from(gaps.len() > 2),
    }
}

/// The result for a method that is seen at work. The call graph says if it is of the right kind.
pub fn seen(evidence: &str, graph: &CallGraph, recursion: Recursion) -> TechniqueResult {
    let recurses = graph.recursive_function().is_some();
    match recursion {
        Recursion::Required if !recurses => TechniqueResult::without_idea(
            NOT_RECURSIVE,
            format!("{evidence}, but no function calls itself"),
        ),
        Recursion::Forbidden if recurses => TechniqueResult::similar_method(
            RECURSION,
            format!("{evidence}, but your code recurses"),
        ),
        _ => TechniqueResult::taught(format!("{evidence}; the other points need right answers")),
    }
}
