//! Whether a cylinder solution has a working method, and which.

use std::collections::HashMap;

use anyhow::Result;
use runner::Failure;

use crate::cases::MEMO_TEST_SIZE;
use crate::mistakes::{HEAP_FOR_TABLE, MEMO_REMADE, SLIPS};
use crate::pieces::order;
use crate::{draw, route_cost, split};
use problem::method;
use problem::pieces::{Action, Outline, Pieces, Run, Search};
use problem::{CaseKind, Grid, Method, Recursion, TechniqueResult, Trial, WorkingSolution};

/// Code that solves each cell once reads its weight no more often than this.
const MOST_READS_OF_A_CELL: u64 = 5;

pub fn shows_method(trials: &[Trial]) -> bool {
    let guess_proof = method::guess_proof(trials);
    let solved = guess_proof.iter().filter(|trial| finds_the_best(trial)).count();
    let follows = |slip: fn(&_) -> i64| {
        let mut ordinary = trials.iter().filter(|trial| trial.case.kind.is_ordinary());
        ordinary.all(|trial| match trial.answer() {
            Some(answer) => split(answer).0 == slip(&trial.case.input),
            None => !trial.case.kind.is_guess_proof(),
        })
    };
    // A file that is given up early has few trials, and none of them need have an answer.
    guess_proof.iter().any(|trial| trial.answer().is_some())
        && (solved * 2 >= guess_proof.len()
            || method::follows_the_answers(&guess_proof)
            || SLIPS.iter().any(|&(_, slip)| follows(slip)))
}

/// Whether every route is legal and adds up, and they do not all keep to one row.
pub fn walks_legally(trials: &[Trial]) -> bool {
    let mut changes_row = false;
    for trial in method::guess_proof(trials) {
        let Some((cost, rows)) = trial.answer().map(split) else { return false };
        if route_cost(&trial.case.input, rows) != Ok(cost) {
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
pub fn fails_memo_test(trial: &Trial) -> bool {
    let grid = &trial.case.input;
    (grid.rows(), grid.cols()) == MEMO_TEST_SIZE
        && trial.case.kind == CaseKind::Large
        && matches!(trial.failure(), Some(Failure::Steps | Failure::Heap))
}

/// A table or a memo, with no priority queue.
pub struct Table(pub Recursion);

impl Method for Table {
    fn recursion(&self) -> Recursion {
        self.0
    }

    fn judge(&self, solution: &WorkingSolution) -> Result<TechniqueResult> {
        let mut method = match self.0 {
            Recursion::Required => method::recursion_does_the_work(solution),
            _ => bottom_up(solution)?,
        };
        // Without a memo or a table, it is no dynamic programming, however it is written.
        method.misses_idea |= solution.trials.iter().any(fails_memo_test);
        if method.departure.is_some() || method.misses_idea {
            return Ok(method);
        }

        // A recording takes a build, so there must first be a reason to doubt.
        let reads_again = |it: &Trial| {
            it.outcome.usage.traced_calls > MOST_READS_OF_A_CELL * it.case.input.area() as u64
        };
        let samples = &self.samples()[..1];
        let found = match self.0 {
            Recursion::Required if solution.trials.iter().any(reads_again) => {
                (solution.record)(samples, &remade_memo)?
            }
            Recursion::Forbidden
                if method::takes_items(solution)
                    || solution.probes.iter().any(Trial::ran_out_of_steps) =>
            {
                (solution.record)(samples, &cheapest_first)?
            }
            _ => None,
        };
        Ok(found.unwrap_or(method))
    }

    fn explain(&self, input: &Grid) -> Option<String> {
        Some(draw::method(input, self.0))
    }

    fn pieces(&self) -> Option<&dyn Pieces> {
        Some(self)
    }
}

fn bottom_up(solution: &WorkingSolution) -> Result<TechniqueResult> {
    let method = method::no_recursion(solution)?;
    let (narrow, wide) = solution.narrow_and_wide();
    if method.departure.is_none()
        && let Some(evidence) =
            method::priority_queue(solution, [&narrow.case.input, &wide.case.input])?
    {
        return Ok(TechniqueResult::similar_method(HEAP_FOR_TABLE, evidence));
    }
    Ok(method)
}

fn remade_memo(runs: &[Run], outline: &Outline) -> Option<TechniqueResult> {
    let fault = order::repeats(&runs[0], &Search::of(&runs[0])?, outline)?;
    let evidence = "your recursion does the work, but its memo is made again".to_owned();
    let flaw = TechniqueResult {
        is_flaw: true,
        is_slow: true,
        ..TechniqueResult::similar_method(MEMO_REMADE, evidence)
    };
    (fault.mistake == Some(MEMO_REMADE)).then_some(flaw)
}

/// Whether one place in the code takes most cells, and in order of their costs.
fn cheapest_first(runs: &[Run], _: &Outline) -> Option<TechniqueResult> {
    let grid = &runs[0].input;
    let lightest = grid.cells().iter().min()?;
    let mut costs: HashMap<usize, Vec<i64>> = HashMap::new();
    for event in
        runs[0].events().iter().filter(|it| matches!(it.action(), Action::Let | Action::Pop(_)))
    {
        // A cost may be kept as its negative, so that the cheapest sorts last.
        if let Some(cost) =
            event.numbers.iter().map(|it| it.saturating_abs()).max().filter(|cost| cost >= lightest)
        {
            costs.entry(event.site_key()).or_default().push(cost);
        }
    }
    let rises = |costs: &Vec<i64>| {
        costs.is_sorted() && costs.windows(2).filter(|it| it[0] < it[1]).count() * 2 >= grid.area()
    };
    let evidence =
        "your code works on the cells in order of their costs, and fills no table column by column";
    costs
        .values()
        .any(rises)
        .then(|| TechniqueResult::similar_method(HEAP_FOR_TABLE, evidence.to_owned()))
}
