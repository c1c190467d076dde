//! Whether a chessboard solution has a working method, and which.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::Result;
use runner::{Job, Limits};

use crate::mistakes::{BREADTH_FIRST, FORMULA_OR_TABLE, slips_behind};
use crate::{Trip, draw, oracle};
use problem::method::{self, LEAST_FRAME_BYTES};
use problem::pieces::{Action, Outline, Pieces, Run, Search};
use problem::{Grid, Method, Recursion, TechniqueResult, Trial, WorkingSolution};

/// More than the moves of any search on a probe.
const TRACED_MOVES: u64 = 100_000;
/// A breadth-first search holds squares of two distances at once, but never this far apart.
const LEAST_TURN: i128 = 3;
/// A call that takes the newest item, and the call that would make that the oldest instead.
const STACK_CALLS: [(&str, &str); 4] = [
    ("Vec::pop", "Vec::insert"),
    ("Vec::truncate", "Vec::insert"),
    ("::pop_back", "::push_front"),
    ("::pop_front", "::push_back"),
];

pub fn shows_method(trials: &[Trial]) -> bool {
    let guess_proof = method::guess_proof(trials);
    method::follows_the_answers(&guess_proof) || !slips_behind(&guess_proof).is_empty()
}

/// Each path is walked, depth first. The probes come in runs of three, whose answers grow threefold.
pub struct DepthFirst;

impl Method for DepthFirst {
    fn recursion(&self) -> Recursion {
        Recursion::Allowed
    }

    fn judge(&self, solution: &WorkingSolution) -> Result<TechniqueResult> {
        let method = work_grows_with_answer(solution.probes);
        if method.departure.is_some() {
            let trips = [[2, 3, 5, 6], [1, 2, 5, 5]].map(|it| Trip::new(it).grid());
            return Ok((solution.record)(&trips, &arrives_by_each_path)?.unwrap_or(method));
        }
        if let [_, short, long, ..] = solution.probes
            && long.answer().is_some()
            && let Some(method) = breadth_first(solution, short, long)?
        {
            return Ok(method);
        }
        Ok(method)
    }

    fn explain(&self, input: &Grid) -> Option<String> {
        Some(draw::method(input))
    }

    fn pieces(&self) -> Option<&dyn Pieces> {
        Some(self)
    }
}

/// Compares what each larger answer adds, so that a fixed cost cannot hide the growth.
fn work_grows_with_answer(probes: &[Trial]) -> TechniqueResult {
    let mut method =
        TechniqueResult::unproven("your code did not finish the inputs that measure this");
    for [small, medium, large] in probes.as_chunks::<3>().0 {
        if small.answer().is_none() || medium.answer().is_none() || large.answer().is_none() {
            continue;
        }
        let steps = |trial: &Trial| trial.outcome.usage.steps;
        let paths = |trial: &Trial| trial.case.expected[0].cast_unsigned();
        let first_rise = steps(medium).saturating_sub(steps(small));
        let second_rise = steps(large).saturating_sub(steps(medium));
        let first_paths = paths(medium) - paths(small);
        let second_paths = paths(large) - paths(medium);
        // Each new path must add a step, and at least half as many as the earlier paths did.
        let grows = second_rise >= second_paths
            && 2 * second_rise * first_paths >= first_rise * second_paths;
        let evidence = format!(
            "you took {} steps for {} paths, and {} for {}",
            text::number(steps(small)),
            text::number(paths(small)),
            text::number(steps(large)),
            text::number(paths(large))
        );
        if grows {
            return TechniqueResult::taught(evidence);
        }
        method = TechniqueResult::without_idea(FORMULA_OR_TABLE, evidence);
    }
    method
}

/// The evidence of a breadth-first search. The quickest tests that rule it out come first.
fn breadth_first(
    solution: &WorkingSolution,
    short: &Trial,
    long: &Trial,
) -> Result<Option<TechniqueResult>> {
    let (before, after) = (short.outcome.usage, long.outcome.usage);
    let paths = long.case.expected[0].cast_unsigned();
    // It must hold every path at once. That alone proves nothing: a sound search may keep them too.
    let keeps_every_path = after.peak_heap >= paths;
    let recurses = after.peak_stack >= before.peak_stack + 4 * LEAST_FRAME_BYTES;
    if !keeps_every_path {
        return Ok(None);
    }

    let job = solution.problem.job(&long.case.input);
    let moves =
        (solution.run)(Job { limits: Limits { traced_calls: TRACED_MOVES, ..job.limits }, ..job })?
            .trace;
    if moves.len() as u64 >= paths {
        let never_turns_back = moves.is_sorted_by_key(|[_, x, y, _]| x + y);
        let moves = text::number(moves.len() as u64);
        let evidence = format!("in {moves} moves, your search never went back to a shorter path");
        return Ok(if never_turns_back {
            Some(TechniqueResult::similar_method(BREADTH_FIRST, evidence))
        } else {
            None
        });
    }
    if recurses || after.peak_heap < before.peak_heap + paths {
        return Ok(None);
    }

    let is_often_called = |method: &str| -> Result<bool> {
        Ok(solution.calls(|path| path.ends_with(method), &[&long.case.input])?[0] * 2 >= paths)
    };
    for (take, put_at_other_end) in STACK_CALLS {
        if is_often_called(take)? && !is_often_called(put_at_other_end)? {
            return Ok(None);
        }
    }
    let held = text::bytes(after.peak_heap);
    let evidence =
        format!("your search held {held} at once, and did not take the newest square first");
    let mut method = TechniqueResult::similar_method(BREADTH_FIRST, evidence);
    // A stack can be kept in other ways, such as by an index. A recording will tell.
    if !is_often_called("::pop_front")? {
        if let Some(method) = (solution.record)(&[Trip::new([2, 3, 5, 6]).grid()], &turns_back)? {
            return Ok(Some(method));
        }
        method.suspicion = Some("the search seems breadth first, but it uses no queue".to_owned());
    }
    Ok(Some(method))
}

/// Other work can hide the growth, such as building a graph first. A recursion that walks each path
/// still passes one place in its code once for each.
fn arrives_by_each_path(runs: &[Run], _: &Outline) -> Option<TechniqueResult> {
    let mut places: Option<BTreeSet<usize>> = None;
    for run in runs {
        let trip = Trip::of(&run.input);
        let paths = oracle::paths(trip.right(), trip.up()) as usize;
        let search = Search::of(run).filter(|it| it.is_recursive && it.turns.len() >= paths)?;
        let mut passes: BTreeMap<usize, usize> = BTreeMap::new();
        for &event in search.turns.iter().flat_map(|turn| &turn.events) {
            *passes.entry(run.events()[event].site_key()).or_default() += 1;
        }
        passes.retain(|place, count| {
            *count == paths && places.as_ref().is_none_or(|it| it.contains(place))
        });
        places = Some(passes.into_keys().collect());
    }
    let evidence = "your recursion comes to the target once for each path";
    (!places?.is_empty()).then(|| TechniqueResult::taught(evidence.to_owned()))
}

/// A depth-first search goes far, and then comes back. A breadth-first one only goes further.
fn turns_back(runs: &[Run], _: &Outline) -> Option<TechniqueResult> {
    let mut by_variable: BTreeMap<&str, Vec<&[i64]>> = BTreeMap::new();
    for event in runs[0].events().iter().filter(|event| !event.action().is_detail()) {
        let numbers =
            if event.action() == Action::Call { &event.key_numbers } else { &event.numbers };
        if numbers.len() > 1 {
            by_variable.entry(&event.site.name).or_default().push(numbers);
        }
    }
    for items in by_variable.values() {
        // An item is a square or a whole path.
        let lengths: BTreeSet<usize> = items.iter().map(|item| item.len()).collect();
        let are_paths = lengths.len() > 2;
        let (mut nearest, mut furthest) = (i128::MAX, i128::MIN);
        let (mut has_risen, mut has_fallen) = (false, false);
        // The first may be the whole empty stack.
        for item in &items[1..] {
            let sum = item.iter().map(|&number| i128::from(number)).sum();
            let distance = if are_paths { item.len() as i128 } else { sum };
            (nearest, furthest) = (nearest.min(distance), furthest.max(distance));
            has_risen |= distance - nearest >= LEAST_TURN;
            has_fallen |= furthest - distance >= LEAST_TURN;
        }
        if has_risen && has_fallen {
            let evidence = "your search finishes a path, and then goes back to a shorter one";
            return Some(TechniqueResult::taught(evidence.to_owned()));
        }
    }
    None
}
