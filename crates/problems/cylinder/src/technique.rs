//! Whether a cylinder solution has a working method, and which.

use std::collections::HashSet;

use anyhow::Result;
use fastrand::Rng;
use runner::Failure;

use crate::cases::MEMO_TEST_SIZE;
use crate::mistakes::{HEAP_FOR_TABLE, SLIPS};
use crate::{draw, oracle, random_cylinder, route_cost, split};
use problem::method;
use problem::{
    CaseKind, EventKind, Grid, Method, Recursion, RunEvent, TechniqueResult, Trial, WorkingSolution,
};

/// A guess solves no guess-proof grid. A table with two slips in it still solves one in this many.
const GRIDS_FOR_EACH_SOLVED: usize = 5;

/// Greedy walks, even one from every row, soon run together and cover less than this.
const LEAST_PERCENT_OF_CELLS: usize = 75;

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
        && (solved * GRIDS_FOR_EACH_SOLVED >= guess_proof.len()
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
        Ok(method)
    }

    fn explain(&self, input: &Grid) -> Option<String> {
        Some(draw::method(input, self.0))
    }

    fn inputs_to_watch(&self) -> Vec<Grid> {
        inputs_to_watch()
    }

    fn at_work(&self, input: &Grid, events: &[RunEvent]) -> Option<&'static str> {
        fills_a_table(input, events).then_some("your cells are worked out from their neighbours")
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

/// The weights are so far apart that no sum of some is another's by chance. Negative ones keep a
/// stray 0 from winning every minimum. The grids are square, so that a run with its rows and
/// columns swapped goes on.
pub fn inputs_to_watch() -> Vec<Grid> {
    let positive = random_cylinder(&mut Rng::with_seed(1), 6, 6, 10_000..=99_999);
    vec![positive.map(|weight| -weight), positive]
}

/// Whether most cells get a value that is their weight plus a value of the column before, and
/// some take it from another row. The table may be filled from any side.
pub fn fills_a_table(grid: &Grid, events: &[RunEvent]) -> bool {
    let mut values = HashSet::new();
    for event in events.iter().filter(|event| event.kind != EventKind::Call) {
        values.extend(&event.numbers);
    }
    let mirrored = grid.mirrored();
    [grid, &mirrored, &grid.transposed()].iter().any(|side| is_filled_from_the_left(side, &values))
}

fn is_filled_from_the_left(grid: &Grid, values: &HashSet<i64>) -> bool {
    // For each row, the values that were seen for its cell of the column before.
    let mut before: Vec<Vec<i64>> = (0..grid.rows()).map(|row| vec![grid[(row, 0)]]).collect();
    let (mut filled, mut changes_row) = (0, false);
    for col in 1..grid.cols() {
        let mut column = Vec::new();
        for row in 0..grid.rows() {
            let (weight, mut found) = (grid[(row, col)], Vec::new());
            for from in oracle::touching(grid, row) {
                for &earlier in &before[from] {
                    if values.contains(&(earlier + weight)) {
                        found.push(earlier + weight);
                        changes_row |= from != row;
                    }
                }
            }
            filled += usize::from(!found.is_empty());
            // A cell that was not filled yet holds 0, and the next then holds only its weight.
            found.push(weight);
            column.push(found);
        }
        before = column;
    }
    changes_row && filled * 100 >= grid.rows() * (grid.cols() - 1) * LEAST_PERCENT_OF_CELLS
}
