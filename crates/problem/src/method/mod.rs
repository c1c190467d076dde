//! Tells from the running code which method a solution uses. Its spelling is never read.

mod containers;
mod recursion;
mod result;

use std::collections::HashMap;

use anyhow::Result;
use runner::{CallGraph, Function, Job, Outcome, Usage};

use crate::pieces::{Outline, Pieces, Run};
use crate::{CaseKind, Grid, Problem, Trial};

pub use containers::{keeps_a_list, priority_queue, takes_items};
pub use recursion::{LEAST_FRAME_BYTES, NOT_RECURSIVE, RECURSION};
pub use recursion::{recursion, recursion_does_the_work, stack_change};
pub use result::TechniqueResult;

/// Answers that are all off by the same amount come from a method with a slip in it. A guess is
/// off by its commonest amount on well under this share of the cases, in percent.
const LEAST_PERCENT_EQUALLY_OFF: usize = 75;

/// The method that an exercise teaches.
pub trait Method: Sync {
    fn recursion(&self) -> Recursion;

    /// Which method a solution uses, once it has been seen to work.
    fn judge(&self, solution: &WorkingSolution) -> Result<TechniqueResult> {
        self.recursion().judge(solution)
    }

    /// The method, worked through on one input.
    fn explain(&self, _: &Grid) -> Option<String> {
        None
    }

    /// Without these, a file whose answers show no method earns nothing for its method.
    fn pieces(&self) -> Option<&dyn Pieces> {
        None
    }
}

/// The simplest methods ask for no more than this. The suite's first probe must be short, and its
/// last one long.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Recursion {
    /// It must do the work.
    Required,
    Forbidden,
    /// Any method passes.
    Allowed,
}

impl Method for Recursion {
    fn recursion(&self) -> Recursion {
        *self
    }

    fn judge(&self, solution: &WorkingSolution) -> Result<TechniqueResult> {
        let mut method = match self {
            Recursion::Required => recursion_does_the_work(solution),
            Recursion::Forbidden => no_recursion(solution)?,
            Recursion::Allowed => TechniqueResult::taught("any method is allowed".to_owned()),
        };
        // Only code that tries every choice cannot finish even the short probe.
        method.misses_idea |= solution.probes.first().is_some_and(Trial::ran_out_of_steps);
        Ok(method)
    }
}

/// Runs a solution on each of some inputs, with functions watched: first those whose nesting is
/// measured, and then those whose calls are tallied.
pub type Watch<'a> = dyn Fn(&[&Function], &[&Function], &[&Grid]) -> Result<Vec<Usage>> + 'a;

/// Records a run on each of some inputs, and gives them to a reader. That takes another build, and
/// gives nothing if the solution cannot be recorded.
pub type Record<'a> = dyn Fn(
        &[Grid],
        &dyn Fn(&[Run], &Outline) -> Option<TechniqueResult>,
    ) -> Result<Option<TechniqueResult>>
    + 'a;

/// A solution whose method has been seen to work, with all its trials.
pub struct WorkingSolution<'a> {
    pub watch: &'a Watch<'a>,
    pub problem: &'a dyn Problem,
    pub run: &'a dyn Fn(Job) -> Result<Outcome>,
    pub graph: &'a CallGraph,
    pub record: &'a Record<'a>,
    pub trials: &'a [Trial<'a>],
    /// Those of the suite's probes, in order.
    pub probes: &'a [Trial<'a>],
}

impl WorkingSolution<'_> {
    /// How often a run on each input calls the library functions with these bare paths.
    pub fn calls(&self, is_wanted: impl Fn(&str) -> bool, inputs: &[&Grid]) -> Result<Vec<u64>> {
        let wanted = self.library_functions(is_wanted);
        if wanted.is_empty() {
            return Ok(vec![0; inputs.len()]);
        }
        Ok((self.watch)(&[], &wanted, inputs)?.iter().map(|usage| usage.tallied_calls).collect())
    }

    /// Whether any library function with such a bare path can be reached.
    pub fn may_call(&self, is_wanted: impl Fn(&str) -> bool) -> bool {
        self.graph.library_paths().any(|path| is_wanted(&path))
    }

    fn library_functions(&self, is_wanted: impl Fn(&str) -> bool) -> Vec<&Function> {
        let functions = self.graph.functions().iter();
        functions
            .filter(|function| !function.is_own() && is_wanted(&function.bare_path()))
            .collect()
    }

    /// The first probe and the last. If a panic cut either short, the narrowest and the widest of
    /// the runs that ended in an answer.
    pub fn narrow_and_wide(&self) -> (&Trial<'_>, &Trial<'_>) {
        if let [narrow, .., wide] = self.probes
            && [narrow, wide].iter().all(|probe| probe.outcome.usage.steps > 0 && !probe.panicked())
        {
            return (narrow, wide);
        }
        let mut answered: Vec<&Trial> =
            self.trials.iter().filter(|trial| trial.answer().is_some()).collect();
        answered
            .sort_by_key(|trial| (self.problem.length(&trial.case.input), trial.case.input.rows()));
        (answered[0], answered[answered.len() - 1])
    }
}

pub fn no_recursion(solution: &WorkingSolution) -> Result<TechniqueResult> {
    if let Some(evidence) = recursion(solution)? {
        let misses_idea = recursion_does_the_work(solution).departure.is_none();
        return Ok(TechniqueResult {
            misses_idea,
            ..TechniqueResult::similar_method(RECURSION, evidence)
        });
    }

    Ok(TechniqueResult::taught(format!(
        "no function calls itself; {}",
        recursion::stack_change(solution)
    )))
}

/// The trials of the cases that no guess passes, or all the ordinary ones if there are none.
pub fn guess_proof<'a>(trials: &'a [Trial<'a>]) -> Vec<&'a Trial<'a>> {
    let has_guess_proof = trials.iter().any(|trial| trial.case.kind.is_guess_proof());
    let wanted = if has_guess_proof { CaseKind::GuessProof } else { CaseKind::Ordinary };
    trials.iter().filter(|trial| trial.case.kind == wanted).collect()
}

/// Whether the main answer is right on half of these cases, or equally wrong on nearly all.
pub fn follows_the_answers(guess_proof: &[&Trial]) -> bool {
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
