//! Runs one solution for its steps, stack, heap and time.

use anyhow::Result;
use grader::{Builds, Report, hit_time_or_output_limit, verdict_of};
use problem::replay::Contest;
use problem::{Case, Grid, Problem};
use runner::{Failure, Job, Limits, Program, Rejection};

use crate::measure::{Measure, ORDINARY_STACK, RunStatus};
use crate::solution::{ReplayedInput, Role, ShownReplay};

/// A replay of more cells than this would be cut long before it showed anything.
const MAX_REPLAYED_CELLS: usize = 2_500;
/// Quick runs are noisy, so they are repeated more: until they have taken this many steps.
const TIMED_STEPS: u64 = 100_000_000;
/// Enough steps, for each column, to dive through them all.
const DIVE_STEPS: u64 = 3_000;
/// No frame is smaller than a return address, so any recursion overflows by this width.
const WIDEST: usize = 1 << 20;

/// A solution's two programs: one to count its steps, and one to time it.
pub struct Programs<'a> {
    builds: Builds<'a>,
    problem: &'static dyn Problem,
    counted: Program,
    optimised: Program,
}

impl<'a> Programs<'a> {
    /// The inner error is the file's own.
    pub fn of(builds: Builds<'a>) -> Result<Result<Programs<'a>, Rejection>> {
        let counted = match builds.counted()? {
            Ok(counted) => counted,
            Err(rejection) => return Ok(Err(rejection)),
        };
        counted.require_counter()?;
        let problem = builds.exercise.problem;
        Ok(builds.optimised()?.map(|optimised| Programs { builds, problem, counted, optimised }))
    }

    /// Measures every case, and calls `tick` after each.
    pub fn measure_all(&self, role: Role, cases: &[Case], tick: impl Fn()) -> Result<Vec<Measure>> {
        let mut measures = Vec::new();
        let mut has_given_up = false;
        for case in cases {
            let mut measure = Measure::default();
            if !has_given_up {
                let trial = grader::run_case(&self.counted, self.problem, case)?;
                let usage = trial.outcome.usage;
                measure = Measure {
                    status: if trial.passed {
                        RunStatus::Ok
                    } else {
                        RunStatus::Failed(verdict_of(&trial.outcome))
                    },
                    steps: usage.steps,
                    stack_bytes: usage.peak_stack,
                    heap_bytes: usage.peak_heap,
                    // The optimised build has no step limit, so only a run that ends is timed.
                    nanos: if trial.answer().is_some() {
                        self.median_nanos(&case.input, usage.steps)?
                    } else {
                        0
                    },
                    cost: trial.answer().and_then(|answer| answer.first().copied()),
                };
                has_given_up =
                    hit_time_or_output_limit(&trial) || role == Role::NoMemo && !trial.passed;
            }
            measures.push(measure);
            tick();
        }
        Ok(measures)
    }

    /// The least width at which an ordinary stack overflows, by doubling and then halving.
    pub fn overflow_cols(&self, contest: &Contest, rows: usize) -> Result<Option<usize>> {
        let run = |cols| {
            let input = (contest.input)((rows, cols));
            let job = self.problem.job(&input);
            // The first dive is the deepest, so the rest of a slow run can be cut.
            let steps = job.limits.steps.min(DIVE_STEPS * cols as u64);
            let limits = Limits { steps, stack_bytes: ORDINARY_STACK, ..job.limits };
            self.counted.run_one(Job { limits, ..job }).map(|outcome| outcome.result.err())
        };
        let (mut fits, mut overflows) = (0, None);
        while overflows != Some(fits + 1) {
            let cols = overflows.map_or((2 * fits).max(1_024), |wide: usize| wide.midpoint(fits));
            match run(cols)? {
                Some(Failure::Stack) => overflows = Some(cols),
                Some(Failure::Time | Failure::Output) => return Ok(None),
                _ if cols >= WIDEST => return Ok(None),
                _ => fits = cols,
            }
        }
        Ok(overflows)
    }

    /// On the usual input, and on its counterexample if it has one that can be shown.
    pub fn replay(&self, contest: &Contest, report: Option<&Report>) -> Result<ShownReplay> {
        let (problem, story) = (self.problem, report.map(Report::story).unwrap_or_default());
        let record = |grid: &Grid| {
            let limits = problem.job(grid).limits;
            grader::replay_of(&self.builds, &self.counted, grid, limits, &story)
        };
        let replay = record(&(contest.input)(contest.replayed))?;
        let mut shown = ShownReplay { replay, input: ReplayedInput::Usual, usual: None };
        let Some(report) = report else { return Ok(shown) };
        if let Some(example) = &report.counterexample {
            match problem.parse(&example.input)?.grids.pop() {
                Some(grid) if grid.cells().len() <= MAX_REPLAYED_CELLS => {
                    let (input, usual) = (ReplayedInput::Counterexample, Some(shown.replay));
                    shown = ShownReplay { replay: record(&grid)?, input, usual };
                }
                _ => shown.input = ReplayedInput::UsualInstead,
            }
        }

        Ok(shown)
    }

    fn median_nanos(&self, input: &Grid, steps: u64) -> Result<u64> {
        let job = self.problem.job(input);
        let untraced = Job { limits: Limits { traced_calls: 0, ..job.limits }, ..job };
        let repeats = (TIMED_STEPS / steps.max(1)).clamp(5, 51) as usize;
        let outcomes = self.optimised.run(&vec![untraced; repeats])?;
        let returned = outcomes.iter().filter(|outcome| outcome.result.is_ok());
        let mut times: Vec<u64> = returned.map(|outcome| outcome.usage.nanos).collect();
        times.sort_unstable();
        Ok(times.get(times.len() / 2).copied().unwrap_or(0))
    }
}
