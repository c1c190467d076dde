//! Tells from the running code which method a solution uses. Its spelling is never read.

mod at_work;
mod containers;
mod recursion;

use std::collections::HashMap;

use anyhow::Result;
use runner::{Function, Program, Usage};

use crate::{CaseKind, Grid, Mistake, Problem, Technique, TechniqueResult, Trial};

pub use at_work::{EventKind, RunEvent};
pub(crate) use at_work::{seen, spreads};
pub(crate) use containers::{keeps_a_list, priority_queue, takes_items};
pub use recursion::{LEAST_FRAME_BYTES, NOT_RECURSIVE, RECURSION};
pub(crate) use recursion::{recursion, recursion_does_the_work};

/// Answers that are all off by the same amount come from a method with a slip in it. A guess is
/// off by its commonest amount on well under this share of the cases, in percent.
const LEAST_PERCENT_EQUALLY_OFF: usize = 75;
pub(crate) const PRIORITY_QUEUE: Mistake = Mistake {
    id: "priority-queue",
    message: "Your code takes its work from a priority queue, as Dijkstra's algorithm does. The method taught needs none.",
};
const DOES_NOT_WALK: Mistake = Mistake {
    id: "formula-or-table",
    message: "A formula, a table or a memo gives the count without walking the paths. This exercise asks for a search that walks each one.",
};

/// Runs a solution on each of some inputs, with functions watched: first those whose nesting is
/// measured, and then those whose calls are tallied.
pub type Watch<'a> = dyn Fn(&[&Function], &[&Function], &[&Grid]) -> Result<Vec<Usage>> + 'a;

/// A solution whose method has been seen to work, with all its trials.
pub struct WorkingSolution<'a> {
    pub watch: &'a Watch<'a>,
    pub problem: &'a dyn Problem,
    pub program: &'a Program,
    pub trials: &'a [Trial<'a>],
    /// Those of the suite's probes, in order.
    pub probes: &'a [Trial<'a>],
}

impl WorkingSolution<'_> {
    /// How often a run on each input calls the library functions with these bare paths.
    pub(crate) fn calls(
        &self,
        is_wanted: impl Fn(&str) -> bool,
        inputs: &[&Grid],
    ) -> Result<Vec<u64>> {
        let wanted = self.library_functions(is_wanted);
        if wanted.is_empty() {
            return Ok(vec![0; inputs.len()]);
        }
        Ok((self.watch)(&[], &wanted, inputs)?.iter().map(|usage| usage.tallied_calls).collect())
    }

    /// Whether any library function with such a bare path can be reached.
    pub(crate) fn may_call(&self, is_wanted: impl Fn(&str) -> bool) -> bool {
        self.program.graph().library_paths().any(|path| is_wanted(&path))
    }

    fn library_functions(&self, is_wanted: impl Fn(&str) -> bool) -> Vec<&Function> {
        let functions = self.program.graph().functions().iter();
        functions
            .filter(|function| !function.is_own() && is_wanted(&function.bare_path()))
            .collect()
    }

    /// The first probe and the last. If a panic cut either short, the narrowest and the widest of
    /// the runs that ended in an answer.
    pub(crate) fn narrow_and_wide(&self) -> (&Trial<'_>, &Trial<'_>) {
        if let [narrow, .., wide] = self.probes
            && [narrow, wide].iter().all(|probe| probe.outcome.usage.steps > 0 && !probe.panicked())
        {
            return (narrow, wide);
        }
        let mut answered: Vec<&Trial> =
            self.trials.iter().filter(|trial| trial.answer().is_some()).collect();
        answered.sort_by_key(|trial| (trial.case.input.cols(), trial.case.input.rows()));
        (answered[0], answered[answered.len() - 1])
    }
}

/// What [`Problem::judge`] does unless a problem knows better.
pub(crate) fn judge(solution: &WorkingSolution, technique: Technique) -> Result<TechniqueResult> {
    match technique {
        Technique::Recursion => return Ok(recursion_does_the_work(solution)),
        Technique::WalksEachPath => {
            return Ok(work_grows_with_answer(solution.probes, DOES_NOT_WALK));
        }
        Technique::NoRecursion | Technique::NoRecursionOrPriorityQueue => {}
    }
    if let Some(evidence) = recursion(solution)? {
        let misses_idea = recursion_does_the_work(solution).departure.is_none();
        return Ok(TechniqueResult {
            misses_idea,
            ..TechniqueResult::similar_method(RECURSION, evidence)
        });
    }
    if technique == Technique::NoRecursionOrPriorityQueue {
        let (narrow, wide) = solution.narrow_and_wide();
        if let Some(evidence) = priority_queue(solution, [&narrow.case.input, &wide.case.input])? {
            return Ok(TechniqueResult::similar_method(PRIORITY_QUEUE, evidence));
        }
    }
    Ok(TechniqueResult::taught(format!(
        "no function calls itself; {}",
        recursion::stack_change(solution)
    )))
}

/// Compares what each larger answer adds, so that a fixed cost cannot hide the growth.
pub(crate) fn work_grows_with_answer(probes: &[Trial], otherwise: Mistake) -> TechniqueResult {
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
        method = TechniqueResult::without_idea(otherwise, evidence);
    }
    method
}

/// The trials of the cases that no guess passes, or all the ordinary ones if there are none.
pub(crate) fn guess_proof<'a>(trials: &'a [Trial<'a>]) -> Vec<&'a Trial<'a>> {
    let has_guess_proof = trials.iter().any(|trial| trial.case.kind().is_guess_proof());
    let wanted = if has_guess_proof { CaseKind::Telling } else { CaseKind::Ordinary };
    trials.iter().filter(|trial| *trial.case.kind() == wanted).collect()
}

/// Whether the main answer is right on half of these cases, or equally wrong on nearly all.
pub(crate) fn follows_the_answers(guess_proof: &[&Trial]) -> bool {
    let mut errors: HashMap<i64, usize> = HashMap::new();
    for trial in guess_proof {
        if let Some(&[answer, ..]) = trial.answer() {
            *errors.entry(answer.wrapping_sub(trial.case.expected[0])).or_default() += 1;
        }
    }
    for (error, count) in errors {
        let least_percent = if error == 0 { 50 } else { LEAST_PERCENT_EQUALLY_OFF };
        if count * 100 >= guess_proof.len() * least_percent {
            return true;
        }
    }
    false
}
