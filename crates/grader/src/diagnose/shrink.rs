//! Finds the smallest input that a solution fails on.

use std::mem::discriminant;

use anyhow::Result;
use fastrand::Rng;
use problem::{Case, CaseResult, FailureTest, Grid, Problem, Suite, Trial};
use runner::{Failure, Outcome, Program};

use crate::built_file::BuiltFile;
use crate::measure::trials::{hit_time_or_output_limit, run_cases};

/// The work that shrinking may do, in steps. Starting a run counts as `RUN_COST` more.
const MOST_WORK: u64 = 40_000_000;
const RUN_COST: u64 = 10_000;
/// A large input with a wrong answer is allowed the work of this many more runs like its own.
const LARGE_RUNS: u64 = 3;
const RANDOM_TRIES: usize = 1_000;
const BATCH_CASES: usize = 48;
const BATCH_CELLS: usize = 2_000;

/// An input that the solution fails on.
pub struct FailingInput {
    pub case: Case,
    pub outcome: Outcome,
    /// The name that `cases` gives it, unless it was shrunk.
    pub case_name: Option<String>,
}

impl FailingInput {
    pub fn graded(suite: &Suite, trial: &Trial) -> FailingInput {
        // Two cases may have the same input, so this looks for the very same case.
        let named = suite.named_cases().find(|(_, case)| std::ptr::eq(*case, trial.case));
        FailingInput { case_name: named.map(|(name, _)| name), ..FailingInput::of(trial) }
    }

    fn of(trial: &Trial) -> FailingInput {
        FailingInput { case: trial.case.clone(), outcome: trial.outcome.clone(), case_name: None }
    }

    pub fn trial(&self) -> Trial<'_> {
        Trial { case: &self.case, outcome: self.outcome.clone(), passed: false }
    }
}

/// Shrinks a failure by re-running the solution. The same failure always shrinks the same way.
pub fn shrink(file: &BuiltFile, failed: &Trial, shows: &FailureTest) -> Result<FailingInput> {
    let (program, problem) = (file.program, file.exercise.problem);
    if hit_time_or_output_limit(failed) {
        return Ok(FailingInput::graded(file.suite, failed));
    }
    let extra =
        if failed.outcome.ended_batch() { 0 } else { LARGE_RUNS * failed.outcome.usage.steps };
    let mut shrinker = Shrinker { program, problem, failed, shows, work_left: MOST_WORK + extra };
    let mut smallest = shrinker.descend(FailingInput::of(failed))?;

    if !problem.is_small(&smallest.case.input) && !failed.outcome.ended_batch() {
        // No cut keeps the failure, but an unrelated small input may have it.
        shrinker.work_left = MOST_WORK;
        let mut random = Rng::with_seed(0);
        if let Some(small) = shrinker
            .first_failing((0..RANDOM_TRIES).map_while(|_| problem.small_input(&mut random)))?
        {
            smallest = shrinker.descend(small)?;
        }
    }
    if problem.is_small(&smallest.case.input) {
        shrinker.work_left = MOST_WORK;
        let clearer = problem.clearer_inputs(&smallest.case.input);
        smallest = shrinker.first_failing(clearer.into_iter())?.unwrap_or(smallest);
    }
    // A large input is reproduced from the graded cases, so it must be one of them.
    Ok(if problem.fits_on_screen(&smallest.case.input) {
        smallest
    } else {
        FailingInput::graded(file.suite, failed)
    })
}

struct Shrinker<'a> {
    program: &'a Program,
    problem: &'a dyn Problem,
    failed: &'a Trial<'a>,
    shows: &'a FailureTest,
    work_left: u64,
}

impl Shrinker<'_> {
    fn descend(&mut self, mut smallest: FailingInput) -> Result<FailingInput> {
        let problem = self.problem;
        // Each failure at a limit uses all its steps, which is slow. So a small input is enough.
        while !(smallest.outcome.ended_batch() && problem.is_small(&smallest.case.input)) {
            let size = problem.size(&smallest.case.input);
            // If two failures of this size use up all the work, then only a cut that fits the
            // screen at once can be of use.
            let is_costly = smallest.outcome.result == Err(Failure::Steps)
                && 2 * problem.step_limit(&smallest.case.input) > MOST_WORK;
            let candidates = problem
                .shrink(&smallest.case.input)
                .filter(|candidate| problem.size(candidate) < size)
                .take_while(|candidate| !is_costly || problem.fits_on_screen(candidate));
            let Some(smaller) = self.first_failing(candidates)? else { break };
            smallest = smaller;
        }
        Ok(smallest)
    }

    /// The first candidate that fails in the same way as the original, while any work is left.
    fn first_failing(
        &mut self,
        mut candidates: impl Iterator<Item = Grid>,
    ) -> Result<Option<FailingInput>> {
        while self.work_left > 0 {
            let (mut batch, mut cells) = (Vec::new(), 0);
            while batch.len() < self.program.batch_size().min(BATCH_CASES)
                && cells < BATCH_CELLS
                && let Some(input) = candidates.next()
            {
                cells += input.area();
                batch.push(Case::new(self.problem, input));
            }
            let trials = run_cases(self.program, self.problem, &Vec::from_iter(&batch))?;
            if trials.is_empty() || trials.iter().any(hit_time_or_output_limit) {
                break;
            }
            self.work_left = self.work_left.saturating_sub(
                trials.iter().map(|trial| RUN_COST + trial.outcome.usage.steps).sum(),
            );
            if let Some(found) = trials.iter().find(|trial| self.fails_alike(trial)) {
                return Ok(Some(FailingInput::of(found)));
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
