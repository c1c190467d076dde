//! Whether a punch solution has a working method, and which.

use anyhow::Result;
use runner::CallGraph;

use crate::mistakes::{DIJKSTRA, OUT_OF_ORDER, SWEEPS};
use crate::{cases, draw};
use problem::method::{self, RECURSION};
use problem::{Grid, Method, Recursion, RunEvent, TechniqueResult, Trial, WorkingSolution};

/// A search takes over a hundred steps for each cell, and a count of the walls under twenty.
const LEAST_SEARCH_STEPS_A_CELL: u64 = 40;
/// Between the probes, a plain queue's work for each cell grows threefold on a winding town, and
/// that of a search in order of cost not at all.
const MOST_GROWTH: f64 = 2.0;
/// Beside a copy of the town, code may look at a few cells again, or skip the corners.
const SPARE_LOOKS: u64 = 8;
/// Fewer answers than this could be right by luck.
const LEAST_WALLED_ANSWERS: usize = 10;

pub fn shows_method(trials: &[Trial]) -> bool {
    method::follows_the_answers(&method::guess_proof(trials)) || searches_through_walls(trials)
}

/// A search that settles cells too early misses the gaps in the walls. It still shows: it works
/// on every cell, and is often right where many punches are needed.
fn searches_through_walls(trials: &[Trial]) -> bool {
    let (mut walled, mut searched, mut is_ever_too_low) = (0, 0, false);
    for trial in trials.iter().filter(|trial| trial.case.kind.is_ordinary()) {
        let Some(&[punches]) = trial.answer() else { continue };
        let best = trial.case.expected[0];
        is_ever_too_low |= (0..best).contains(&punches);
        if best >= 3 {
            let least_steps = LEAST_SEARCH_STEPS_A_CELL * trial.case.input.area() as u64;
            walled += 1;
            searched += usize::from(trial.passed && trial.outcome.usage.steps >= least_steps);
        }
    }
    // Such a search is right on a quarter of them. An estimate can do as well, but errs both ways.
    let one_in = if is_ever_too_low { 2 } else { 8 };
    walled >= LEAST_WALLED_ANSWERS && searched * one_in >= walled
}

/// One pass over the town finds the gaps in straight walls, as a search does. But it keeps no
/// list of cells to come back to, and so it misses a free walk that turns back.
pub fn only_sweeps(trials: &[Trial], graph: &CallGraph) -> bool {
    let misses_free_walk = |trial: &Trial| {
        trial.case.expected == [0] && trial.answer().is_some_and(|answer| answer != [0])
    };
    trials.iter().any(misses_free_walk)
        && !method::keeps_a_list(graph)
        && graph.recursive_function().is_none()
}

/// Cells are settled in order of cost, with no recursion and no priority queue.
pub struct InOrderOfCost;

impl Method for InOrderOfCost {
    fn recursion(&self) -> Recursion {
        Recursion::Forbidden
    }

    fn explain(&self, input: &Grid) -> Option<String> {
        Some(draw::method(input))
    }

    fn inputs_to_watch(&self) -> Vec<Grid> {
        vec![cases::town(".....#/..#..#/...###/#.##../..#...")]
    }

    fn at_work(&self, input: &Grid, events: &[RunEvent]) -> Option<&'static str> {
        method::spreads(events, 3, input.cols()).then_some("your search spreads from cell to cell")
    }

    fn judge(&self, solution: &WorkingSolution) -> Result<TechniqueResult> {
        let order = order_of_work(solution)?;
        Ok(match method::recursion(solution)? {
            // A recursive flood of each layer keeps the order of cost. A plain depth-first search does
            // not.
            Some(evidence) => {
                let is_stopped = |it: &Trial| it.ran_out_of_steps() && it.outcome.usage.prints == 0;
                let is_slow = order.is_slow || solution.probes.iter().any(is_stopped);
                TechniqueResult {
                    misses_idea: is_slow,
                    is_slow,
                    ..TechniqueResult::similar_method(RECURSION, evidence)
                }
            }
            None => order,
        })
    }
}

fn order_of_work(solution: &WorkingSolution) -> Result<TechniqueResult> {
    let [small_solid, solid, small_winding, winding] = solution.probes else {
        return Ok(TechniqueResult::unproven(
            "your code was stopped on the towns that measure this",
        ));
    };
    if let Some(evidence) =
        method::priority_queue(solution, [&small_solid.case.input, &solid.case.input])?
    {
        return Ok(TechniqueResult::similar_method(DIJKSTRA, evidence));
    }

    // Looks at the town count the cells that are worked on, whatever else the code does. Only
    // steps are left if it copies the town first, and a print for each cell would spoil those.
    let usage = winding.outcome.usage;
    let area = winding.case.input.area() as u64;
    let has_copy = (usage.traced_calls + SPARE_LOOKS) % area <= 2 * SPARE_LOOKS;
    let (unit, work): (_, fn(&Trial) -> u64) = if has_copy {
        ("steps", |trial| trial.outcome.usage.steps)
    } else {
        ("looks at the town", |trial| trial.outcome.usage.traced_calls)
    };
    let for_a_cell = |trial: &Trial| work(trial) as f64 / trial.case.input.area() as f64;
    // Where every move costs 1, any queue is in order. So growth there has some other cause.
    let other_growth = if has_copy || usage.prints > 0 {
        (for_a_cell(solid) / for_a_cell(small_solid)).max(1.0)
    } else {
        1.0
    };
    let evidence = format!(
        "for each cell of a winding town, your code takes {:.0} {unit} when the town is {} wide, and {:.0} when it is {} wide",
        for_a_cell(small_winding),
        small_winding.case.input.cols(),
        for_a_cell(winding),
        winding.case.input.cols()
    );

    let grows = for_a_cell(winding) > for_a_cell(small_winding) * other_growth * MOST_GROWTH;
    let gets_lost = winding.ran_out_of_steps() && !solid.ran_out_of_steps() && usage.prints == 0;
    Ok(if small_winding.panicked() || winding.panicked() {
        TechniqueResult::unproven("your code panicked on the towns that measure this")
    } else if !grows && !gets_lost {
        TechniqueResult::taught(evidence)
    } else if (has_copy || solid.ran_out_of_steps())
        && usage.prints > winding.case.input.cols() as u64
    {
        TechniqueResult::unproven("your prints hide how much work each cell takes")
    } else if !method::takes_items(solution) && solution.trials.iter().any(Trial::ran_out_of_steps)
    {
        TechniqueResult { is_slow: true, ..TechniqueResult::without_idea(SWEEPS, evidence) }
    } else {
        TechniqueResult { is_slow: true, ..TechniqueResult::similar_method(OUT_OF_ORDER, evidence) }
    })
}
