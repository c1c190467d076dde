//! A recording of the calls that a solution makes to `puzzles`, for a page to play.

mod clue;
mod layout;
mod recorded;
mod series;
mod table;

use std::collections::HashMap;

use anyhow::{Result, ensure};
use problems::{Case, Grid, Problem};
use puzzles::trace::CALL_NAMES;
use runner::{Job, Limits, Outcome};
use serde::Serialize;

use crate::describe_failure;
pub use clue::clue;
pub use recorded::{Recorded, Run};

/// Calls after these are counted, but not shown.
const MAX_EVENTS: u64 = 50_000;
const MAX_AREA: usize = 500 * 500;
const FEW_EVENTS: usize = 2;

#[derive(Serialize)]
pub struct Replay {
    file: String,
    ending: String,
    notices: Vec<String>,
    cols: usize,
    labels: Vec<String>,
    /// The text of each distinct call.
    calls: Vec<String>,
    /// An index into `calls`, the cell if it is on the board, and the stack's depth.
    events: Vec<(usize, Option<usize>, i64)>,
}

impl Replay {
    /// The same job, with its calls recorded.
    pub fn recording(job: Job) -> Result<Job> {
        ensure!(
            job.cells.len() <= MAX_AREA,
            "a trace shows at most {} cells; give a smaller input",
            text::number(MAX_AREA as u64)
        );
        Ok(Job { limits: Limits { traced_calls: MAX_EVENTS, ..job.limits }, ..job })
    }

    /// From the outcome of a [`Replay::recording`] of `input`.
    pub fn new(
        problem: &dyn Problem,
        file: &str,
        input: &Grid,
        limits: Limits,
        outcome: &Outcome,
    ) -> Replay {
        let board = problem.board(input);
        let (cols, rows) = (board.cols as i64, (board.labels.len() / board.cols) as i64);
        let (mut calls, mut known) = (Vec::new(), HashMap::new());
        let mut events = Vec::new();
        for &[method, first, second, depth] in &outcome.trace {
            let call = *known.entry([method, first, second]).or_insert_with(|| {
                let name = CALL_NAMES.get(method as usize).unwrap_or(&"call");
                calls.push(format!(
                    "{name} → {} {first}, {} {second}",
                    board.axes[0], board.axes[1]
                ));
                calls.len() - 1
            });
            let (row, col) = (board.place)(first, second);
            let is_on_board = (0..rows).contains(&row) && (0..cols).contains(&col);
            events.push((call, is_on_board.then(|| (row * cols + col) as usize), depth));
        }

        let ending = match &outcome.result {
            Ok(answer) => format!(
                "Answer: {}. {}",
                text::one_line(&problem.show(answer).replace('\n', ", "), 120),
                problem
                    .fault(&Case::new(problem, input.clone()), answer)
                    .unwrap_or_else(|| "That is right.".to_owned())
            ),
            Err(_) => describe_failure(outcome, limits, file).unwrap_or_default(),
        };
        Replay {
            file: file.to_owned(),
            ending,
            notices: notices(outcome),
            cols: board.cols,
            labels: board.labels,
            calls,
            events,
        }
    }
}

fn notices(outcome: &Outcome) -> Vec<String> {
    let calls = outcome.usage.traced_calls;
    let notice = if calls > MAX_EVENTS {
        format!(
            "The replay is cut at {} events: the run made {} calls.",
            text::number(MAX_EVENTS),
            text::number(calls)
        )
    } else if outcome.trace.len() < FEW_EVENTS {
        format!(
            "There are too few calls to show: {} recorded. Only these are seen: {}.",
            outcome.trace.len(),
            CALL_NAMES.join(", ")
        )
    } else {
        return Vec::new();
    };
    vec![notice]
}
