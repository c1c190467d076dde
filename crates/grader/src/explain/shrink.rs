//! Finds the smallest input that a solution fails on.

use std::mem::discriminant;

use anyhow::Result;
use fastrand::Rng;
use problems::{Case, CaseResult, FailureTest, Grid, Problem, Suite, Trial};
use runner::{Failure, Outcome, Program};

use crate::attempt::Attempt;
use crate::measure::trials::{hit_backstop, run_cases};

/// The work that shrinking may do, in steps. Starting a run counts as `RUN_COST` more.
const FUEL: u64 = 40_000_000;
const RUN_COST: u64 = 10_000;
/// A large input with a wrong answer earns this many runs like its own, as more fuel.
const LARGE_RUNS: u64 = 3;
const RANDOM_TRIES: usize = 1_000;
const BATCH_CASES: usize = 48;
const BATCH_CELLS: usize = 2_000;

/// An input that the solution fails on.
pub struct Failing {
    pub case: Case,
    pub outcome: Outcome,
    /// The name that `cases` gives it, unless it was shrunk.
    pub case_name: Option<String>,
}

impl Failing {
    pub fn graded(suite: &Suite, trial: &Trial) -> Failing {
        let named = suite.named_cases().find(|(_, case)| std::ptr::eq(*case, trial.case));
        Failing { case_name: named.map(|(name, _)| name), ..Failing::of(trial) }
    }

    fn of(trial: &Trial) -> Failing {
        Failing { case: trial.case.clone(), outcome: trial.outcome.clone(), case_name: None }
    }

    pub fn trial(&self) -> Trial<'_> {
        Trial { case: &self.case, outcome: self.outcome.clone(), passed: false }
    }
}

/// Shrinks a failure by re-running the solution. The same failure always shrinks the same way.
pub fn shrink(attempt: &Attempt, failed: &Trial, shows: &FailureTest) -> Result<Failing> {
    let (program, problem) = (attempt.program, attempt.exercise.problem);
    if hit_backstop(failed) {
        return Ok(Failing::graded(attempt.suite, failed));
    }
    let extra =
        if failed.outcome.ended_process() { 0 } else { LARGE_RUNS * failed.outcome.usage.steps };
    let mut shrinker = Shrinker { program, problem, failed, shows, fuel: FUEL + extra };
    let mut smallest = shrinker.descend(Failing::of(failed))?;

    if !problem.is_small(&smallest.case.input) && !failed.outcome.ended_process() {
        // No cut keeps the failure, but an unrelated small input may have it.
        shrinker.fuel = FUEL;
        let mut random = Rng::with_seed(0);
        if let Some(small) =
            shrinker.first_failing((0..RANDOM_TRIES).map(|_| problem.small_input(&mut random)))?
        {
            smallest = shrinker.descend(small)?;
        }
    }
    if problem.is_small(&smallest.case.input) {
        shrinker.fuel = FUEL;
        let clearer = problem.clearer_inputs(&smallest.case.input);
        smallest = shrinker.first_failing(clearer.into_iter())?.unwrap_or(smallest);
    }
    // A large input is reproduced from the graded cases, so it must be one of them.
    Ok(if problem.fits_on_screen(&smallest.case.input) {
        smallest
    } else {
        Failing::graded(attempt.suite, failed)
    })
}

struct Shrinker<'a> {
    program: &'a Program<'a>,
    problem: &'a dyn Problem,
    failed: &'a Trial<'a>,
    shows: &'a FailureTest,
    fuel: u64,
}

impl Shrinker<'_> {
    fn descend(&mut self, mut smallest: Failing) -> Result<Failing> {
        let problem = self.problem;
        // Each failure at a limit takes its whole budget to find, so small enough will do.
        while !(smallest.outcome.ended_process() && problem.is_small(&smallest.case.input)) {
            let size = problem.size(&smallest.case.input);
            let candidates = problem
                .shrink(&smallest.case.input)
                .filter(|candidate| problem.size(candidate) < size);
            let Some(smaller) = self.first_failing(candidates)? else { break };
            smallest = smaller;
        }
        Ok(smallest)
    }

    /// The first candidate that fails in the same way as the original, while the fuel lasts.
    fn first_failing(
        &mut self,
        mut candidates: impl Iterator<Item = Grid>,
    ) -> Result<Option<Failing>> {
        while self.fuel > 0 {
            let (mut batch, mut cells) = (Vec::new(), 0);
            while batch.len() < self.program.batch_size().min(BATCH_CASES)
                && cells < BATCH_CELLS
                && let Some(input) = candidates.next()
            {
                cells += input.area();
                batch.push(Case::new(self.problem, input));
            }
            let trials = run_cases(self.program, self.problem, &batch)?;
            if trials.is_empty() || trials.iter().any(hit_backstop) {
                break;
            }
            self.fuel = self.fuel.saturating_sub(
                trials.iter().map(|trial| RUN_COST + trial.outcome.usage.steps).sum(),
            );
            if let Some(found) = trials.iter().find(|trial| self.fails_alike(trial)) {
                return Ok(Some(Failing::of(found)));
            }
        }
        Ok(None)
    }

    fn fails_alike(&self, trial: &Trial) -> bool {
        let is_same_end = match (trial.failure(), self.failed.failure()) {
            (Some(Failure::Panic { line, .. }), Some(Failure::Panic { line: first_line, .. })) => {
                line == first_line
            }
            (end, first_end) => end.map(discriminant) == first_end.map(discriminant),
        };
        is_same_end
            && CaseResult::of(self.problem, trial) == CaseResult::of(self.problem, self.failed)
            && (self.shows)(trial)
    }
}
