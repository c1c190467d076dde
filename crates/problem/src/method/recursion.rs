//! Whether a solution recurses, and whether the recursion does its work.

use anyhow::Result;
use runner::Function;

use super::WorkingSolution;
use crate::{Grid, Mistake, TechniqueResult};

/// Recursion adds at least a return address to the stack for each column.
pub const LEAST_FRAME_BYTES: u64 = 8;
/// The mean depth's share of the peak's growth, in percent. It is near 40 for a top-down
/// solution, and under 5 where only the walk back along the route recurses.
const LEAST_MEAN_SHARE: u64 = 12;
/// More prints than this come from loops that can outweigh the recursion's own work.
const MOST_PRINTS_A_CELL: u64 = 10;
/// It is near 100 where the recursion only dives, and a loop at the bottom does the work.
const MOST_MEAN_SHARE: u64 = 90;
/// A recursion with no memo works at the bottom too, but it never answers a grid this wide.
const MOST_COLS_WITHOUT_MEMO: u64 = 30;
/// A library's sort takes a little more stack on a larger input. More than this is worth a look.
const USUAL_STACK_GROWTH: u64 = 1024;
/// A helper that takes a `dyn` closure can run inside itself this deep, with no recursion meant.
const MOST_NESTING_WITHOUT_RECURSION: u64 = 3;

pub const NOT_RECURSIVE: Mistake = Mistake::new(
    "not-recursive",
    "A loop does the work here. This exercise asks for top-down recursion: start from the answer that you want, and let each call ask for those that it needs.",
);
pub const RECURSION: Mistake = Mistake::new(
    "recursion",
    "This exercise allows no recursion at all, not even in a helper or as a tail call. Write that part as a loop.",
);

/// The peak depth alone would be fooled by a recursive walk back, so the mean must grow too.
pub fn recursion_does_the_work(solution: &WorkingSolution) -> TechniqueResult {
    let (narrow, wide) = solution.narrow_and_wide();
    let (before, after) = (narrow.outcome.usage, wide.outcome.usage);
    let [short, long] = [narrow, wide].map(|trial| solution.problem.length(&trial.case.input));
    let more_cols = long.saturating_sub(short) as u64;
    let peak_growth = after.peak_stack.saturating_sub(before.peak_stack);
    let mean_growth = after.mean_stack.saturating_sub(before.mean_stack);

    if peak_growth < LEAST_FRAME_BYTES * more_cols {
        return TechniqueResult::without_idea(NOT_RECURSIVE, stack_change(solution));
    }
    let works_at_the_top = mean_growth * 100 < peak_growth * LEAST_MEAN_SHARE;
    let works_at_the_bottom = mean_growth * 100 > peak_growth * MOST_MEAN_SHARE
        && more_cols > MOST_COLS_WITHOUT_MEMO
        && wide.answer().is_some();
    if !works_at_the_top && !works_at_the_bottom {
        return TechniqueResult::taught(stack_change(solution));
    }
    if after.prints > MOST_PRINTS_A_CELL * wide.case.input.area() as u64 {
        return TechniqueResult::unproven("your prints hide how much work the recursion does");
    }
    let evidence = if works_at_the_bottom {
        "your code recurses, but a loop in the deepest call does all the work".to_owned()
    } else {
        let [peak, mean] = [after.peak_stack, after.mean_stack].map(text::bytes);
        format!(
            "your code recurses, but little of its work is done there: its stack reaches {peak}, and is {mean} on average"
        )
    };
    TechniqueResult::without_idea(NOT_RECURSIVE, evidence)
}

/// The evidence of any recursion. The call graph and the stack only suggest it, because a branch
/// may never be taken, and library code recurses too. So a run with the calls watched decides.
pub fn recursion(solution: &WorkingSolution) -> Result<Option<String>> {
    let (narrow, wide) = solution.narrow_and_wide();
    let graph = solution.graph;
    let recursive = graph.recursive_function();
    let growth = wide.outcome.usage.peak_stack.saturating_sub(narrow.outcome.usage.peak_stack);
    if recursive.is_none() && growth <= USUAL_STACK_GROWTH {
        return Ok(None);
    }

    let own: Vec<&Function> =
        graph.functions().iter().filter(|function| function.is_own()).collect();
    let inputs: Vec<&Grid> =
        [&solution.trials[0], narrow, wide].iter().map(|trial| &trial.case.input).collect();
    let usages = (solution.watch)(&own, &[], &inputs)?;
    let nesting = usages.iter().map(|usage| usage.nesting).max().expect("there are inputs");
    let (name, most_nesting) = match recursive {
        Some(function) => (format!("`{}`", function.name()), 1),
        None => ("one of your functions".to_owned(), MOST_NESTING_WITHOUT_RECURSION),
    };
    Ok(if nesting > most_nesting {
        Some(format!(
            "{name} ran inside itself, {} calls deep; {}",
            text::number(nesting),
            stack_change(solution)
        ))
    } else {
        None
    })
}

pub fn stack_change(solution: &WorkingSolution) -> String {
    let (narrow, wide) = solution.narrow_and_wide();
    let [short, long] = [narrow, wide].map(|trial| solution.problem.length(&trial.case.input));
    let span = format!("from {} to {long}", solution.problem.name_length(short));
    let [from, to] = [narrow, wide].map(|trial| text::bytes(trial.outcome.usage.peak_stack));
    if from == to {
        format!("your stack stayed at {from} {span}")
    } else {
        format!("your stack went from {from} to {to}, {span}")
    }
}
