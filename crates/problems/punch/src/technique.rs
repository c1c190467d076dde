//! Whether a punch solution has a working method, and which.

use anyhow::Result;
use runner::CallGraph;

use crate::draw;
use crate::mistakes::{DIJKSTRA, OUT_OF_ORDER, SWEEPS};
use problem::method::{self, RECURSION};
use problem::pieces::Pieces;
use problem::{Grid, Method, Recursion, TechniqueResult, Trial, WorkingSolution};

/// Between the probes, a plain queue's work for each cell grows threefold on a winding town, and
/// that of a search in order of cost not at all.
const MOST_GROWTH: f64 = 2.0;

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

    fn pieces(&self) -> Option<&dyn Pieces> {
        Some(self)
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
    // A copy takes as many looks whatever the town holds, and a search does not.
    let looks_for_a_cell = |it: &Trial| {
        (it.outcome.usage.traced_calls as f64 / it.case.input.area() as f64 * 100.0).round()
    };
    let has_copy = looks_for_a_cell(winding) == looks_for_a_cell(solid);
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
