//! What a solution takes its work from, by the library calls that it makes as it runs.

use anyhow::Result;
use runner::CallGraph;

use super::WorkingSolution;
use crate::Grid;

/// A queue that orders the work is asked for it about once a cell. One that is asked less than
/// once in this many cells serves some other end, such as picking the best of a last column.
const CELLS_A_TAKE: u64 = 4;
/// A hand-made heap swaps more for each cell as it deepens: by half again between the probes.
/// A swap that is made for each cell or neighbour stays under this, in percent.
const LEAST_SWAP_GROWTH: u64 = 130;

/// The evidence of a priority queue, from runs on a small input and a large one.
pub fn priority_queue(solution: &WorkingSolution, inputs: [&Grid; 2]) -> Result<Option<String>> {
    let [small_cells, large_cells] = inputs.map(|input| input.area() as u64);
    // To look at a tree's first item and then remove it is to take the least.
    let removes = solution.may_call(|path| is_tree_method(path, &["remove", "take"]));
    let takes_least = |path: &str| {
        path.ends_with("BinaryHeap::pop")
            || is_tree_method(path, &["pop_first", "pop_last", "first_entry", "last_entry"])
            || removes && is_tree_method(path, &["iter", "first_key_value", "last_key_value"])
    };
    let takes = solution.calls(takes_least, &inputs[1..])?[0];
    if takes * CELLS_A_TAKE >= large_cells && !starts_many_heaps(solution, inputs[1])? {
        return Ok(Some(format!(
            "your code made {} calls for the least item of a heap or a tree",
            text::number(takes)
        )));
    }

    let swaps = solution.calls(|path| path.ends_with("]::swap"), &inputs)?;
    let deepens =
        swaps[0] > 0 && swaps[1] * small_cells * 100 >= swaps[0] * large_cells * LEAST_SWAP_GROWTH;
    Ok(if deepens && swaps[1] >= large_cells {
        let [few, many] =
            [swaps[0] as f64 / small_cells as f64, swaps[1] as f64 / large_cells as f64];
        Some(format!(
            "your code sorts its work by swapping, as a heap does: {few:.1} swaps a cell on a small input, and {many:.1} on a large one"
        ))
    } else {
        None
    })
}

/// Whether the solution can take items out of any list or queue.
pub fn takes_items(solution: &WorkingSolution) -> bool {
    let takes = ["::pop", "::pop_front", "::pop_back", "::remove", "::swap_remove", "::drain"];
    solution.may_call(|path| {
        path.starts_with("alloc::") && takes.iter().any(|take| path.ends_with(take))
    })
}

/// Whether the solution can add items to any list or queue, or take them out.
pub fn keeps_a_list(graph: &CallGraph) -> bool {
    let uses = ["::push", "::push_back", "::push_front", "::insert", "::pop", "::pop_front"];
    graph.library_paths().any(|path| uses.iter().any(|method| path.ends_with(method)))
}

/// Whether a new heap is begun for every column or so. It then only picks one of a few cells.
fn starts_many_heaps(solution: &WorkingSolution, input: &Grid) -> Result<bool> {
    let starts = ["::new", "::with_capacity", "::default", "::from", "::from_iter", "::clear"];
    let starts_heap = |path: &str| {
        (path.contains("BinaryHeap") || path.contains("BTreeSet"))
            && starts.iter().any(|start| path.ends_with(start))
    };
    Ok(solution.calls(starts_heap, &[input])?[0] >= input.cols() as u64 - 1)
}

fn is_tree_method(path: &str, methods: &[&str]) -> bool {
    let method = path.split_once("BTreeMap::").or(path.split_once("BTreeSet::"));
    method.is_some_and(|(_, method)| methods.contains(&method))
}
