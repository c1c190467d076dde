//! Which calls of a run belong to its recursion, and which of those repeat an earlier one.

use std::collections::{BTreeSet, HashMap, HashSet};

use problem::replay::Point;
use rewrite::recorder::{Action, Event};
use serde::Serialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Repetition {
    First,
    /// It repeats an earlier call, and returns without recursing.
    #[serde(rename = "recalled")]
    FromMemo,
    /// It repeats an earlier call, and recurses all over again.
    Redone,
}

pub struct Recursion {
    /// By the event that starts the call.
    pub calls: HashMap<usize, Repetition>,

    /// Nothing if no function was called from within itself.
    pub summary: Option<String>,
}

impl Recursion {
    /// `points` tells which cell an event is about. A call for a cell that is already solved is a
    /// repeat, even if another argument differs, such as a running total.
    pub fn of(events: &[Event], points: &HashMap<usize, Point>) -> Recursion {
        let functions = recursive_functions(events);
        let mut calls = HashMap::new();

        let mut other_arguments_differ = false;
        // Calls, by function and arguments.
        let mut started = HashSet::new();

        // The event that starts each unfinished call, the innermost last.
        let mut stack = Vec::new();
        // For each call that has returned: its function and its cell.
        let mut solved = HashSet::new();
        for (index, event) in events.iter().enumerate() {
            let function = event.site.name.as_str();
            if !functions.contains(function) {
                continue;
            }
            let call = (function, &event.keys);
            if event.site.action == Action::Return {
                if let Some(point) = stack.pop().and_then(|start| points.get(&start)) {
                    solved.insert((function, point));
                }
            } else if event.site.action == Action::Call {
                // A repeat that makes a call of its own was not answered by a memo.
                if let Some(&caller) = stack.last()
                    && calls[&caller] == Repetition::FromMemo
                {
                    calls.insert(caller, Repetition::Redone);
                }
                // Calls with no arguments to tell them apart are not taken to be the same.
                let is_same = !event.keys.is_empty() && started.contains(&call);

                let is_solved =
                    points.get(&index).is_some_and(|point| solved.contains(&(function, point)));
                other_arguments_differ |= is_solved && !is_same;
                let repetition =
                    if is_same || is_solved { Repetition::FromMemo } else { Repetition::First };
                calls.insert(index, repetition);
                started.insert(call);

                stack.push(index);
            }
        }
        let summary = if functions.is_empty() {
            None
        } else {
            Some(summary(&functions, &calls, other_arguments_differ))
        };
        Recursion { calls, summary }
    }

    /// For a task that needs its repeats.
    pub fn forget_repeats(&mut self) {
        self.calls.values_mut().for_each(|call| *call = Repetition::First);
        if let Some(summary) = &mut self.summary {
            *summary =
                format!("{}. Each path needs its own.", text::count(self.calls.len(), "call"));
        }
    }
}

fn recursive_functions<'a>(events: &'a [Event]) -> BTreeSet<&'a str> {
    let mut open_calls: HashMap<&str, usize> = HashMap::new();
    let mut recursive = BTreeSet::new();
    for event in events {
        let open = open_calls.entry(&event.site.name).or_default();
        match event.site.action {
            Action::Call => *open += 1,
            Action::Return => *open = open.saturating_sub(1),
            _ => {}
        }
        if *open > 1 {
            recursive.insert(event.site.name.as_str());
        }
    }
    recursive
}

fn summary(
    functions: &BTreeSet<&str>,
    calls: &HashMap<usize, Repetition>,
    other_arguments_differ: bool,
) -> String {
    let count = |repetition| calls.values().filter(|&&it| it == repetition).count();
    let (first, redone) = (count(Repetition::First), count(Repetition::Redone));
    let names: Vec<String> = functions.iter().map(|name| format!("`{name}`")).collect();
    let start = format!("{} of {}", text::count(calls.len(), "call"), names.join(" and "));
    if first == calls.len() {
        return format!("{start}. No call repeats an earlier one.");
    }
    let problems = if other_arguments_differ {
        format!("{}, whatever the other arguments are", text::count(first, "different cell"))
    } else {
        text::count(first, "different subproblem")
    };
    let outcome = match redone {
        0 => "Each repeat returns at once".to_owned(),
        _ => format!("The same work is done again in {}", text::count(redone, "call")),
    };
    format!("{start} for {problems}. {outcome}.")
}
