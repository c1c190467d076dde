//! Finds the smallest input that a solution fails on, and presents it.

use std::mem::discriminant;

use anyhow::Result;
use fastrand::Rng;
use problems::{Case, Exercise, Grid, Problem, Trial};
use runner::{Failure, Job, Limits, Outcome, Program};

use crate::trials::{graded_job, hit_backstop, run_cases};
use crate::{Counterexample, describe_failure};

/// The work that shrinking may do, in steps. Starting a run counts as `RUN_COST` more.
const FUEL: u64 = 40_000_000;
const RUN_COST: u64 = 10_000;
/// A large input with a wrong answer earns this many runs like its own, as more fuel.
const LARGE_RUNS: u64 = 3;
const RANDOM_TRIES: usize = 1_000;
const BATCH_CASES: usize = 48;
const BATCH_CELLS: usize = 2_000;
/// An input above this is neither drawn nor typed into a command.
const SHOWN_AREA: usize = 150;
const SHOWN_LINES: usize = 6;

/// An input that the solution fails on.
pub struct Failing {
    pub case: Case,
    pub outcome: Outcome,
}

impl Failing {
    fn of(trial: &Trial) -> Failing {
        Failing { case: trial.case.clone(), outcome: trial.outcome.clone() }
    }

    pub fn trial(&self) -> Trial<'_> {
        Trial { case: &self.case, outcome: self.outcome.clone(), passed: false }
    }
}

/// Shrinks a failure by re-running the solution. The same failure always shrinks the same way.
pub fn shrink(program: &Program, problem: &dyn Problem, failed: &Trial) -> Result<Failing> {
    if hit_backstop(failed) {
        return Ok(Failing::of(failed));
    }
    let extra =
        if failed.outcome.ended_process() { 0 } else { LARGE_RUNS * failed.outcome.usage.steps };
    let mut shrinker = Shrinker { program, problem, failed, fuel: FUEL + extra };
    let mut smallest = shrinker.descend(Failing::of(failed))?;

    if smallest.case.input.area() > problem.small_area() && !failed.outcome.ended_process() {
        // No cut keeps the failure, but an unrelated small input may have it.
        shrinker.fuel = FUEL;
        let mut random = Rng::with_seed(0);
        if let Some(small) =
            shrinker.first_failing((0..RANDOM_TRIES).map(|_| problem.small_input(&mut random)))?
        {
            smallest = shrinker.descend(small)?;
        }
    }
    // A large input is reproduced from the graded cases, so it must be one of them.
    Ok(if smallest.case.input.area() > SHOWN_AREA { Failing::of(failed) } else { smallest })
}

struct Shrinker<'a> {
    program: &'a Program<'a>,
    problem: &'a dyn Problem,
    failed: &'a Trial<'a>,
    fuel: u64,
}

impl Shrinker<'_> {
    fn descend(&mut self, mut smallest: Failing) -> Result<Failing> {
        let problem = self.problem;
        // Each failure at a limit takes its whole budget to find, so small enough will do.
        while !(smallest.outcome.ended_process()
            && smallest.case.input.area() <= problem.small_area())
        {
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
        let kind = |trial: &Trial| trial.failure().map(discriminant);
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
            if let Some(found) =
                trials.iter().find(|trial| !trial.passed && kind(trial) == kind(self.failed))
            {
                return Ok(Some(Failing::of(found)));
            }
        }
        Ok(None)
    }
}

/// Where a large failing input can be had: the seed, and the name that `cases` gives it.
pub struct Origin {
    pub seed: u64,
    pub case_name: String,
}

pub fn present(
    program: &Program,
    exercise: &Exercise,
    file: &str,
    failing: &Failing,
    origin: Origin,
) -> Result<Counterexample> {
    let Failing { case, outcome } = failing;
    let (problem, name) = (exercise.problem, exercise.name);
    let job = graded_job(problem, &case.input);
    let answer = outcome.result.as_deref().ok();
    let reason = describe_failure(outcome, job.limits, file)
        .or_else(|| problem.fault(case, answer?))
        .unwrap_or_default();
    let input = problem.write(&case.input);

    // Prints are muted while marking, and what got past that may be from several cases.
    let printed = if hit_backstop(&failing.trial()) || spent_its_budget_in_silence(outcome) {
        outcome.printed.clone()
    } else {
        program
            .run_one(Job { limits: Limits { printed_bytes: 2_000, ..job.limits }, ..job })?
            .printed
    };
    let mut lines: Vec<String> =
        printed.lines().take(SHOWN_LINES).map(|line| text::one_line(line, 70)).collect();
    lines.extend(printed.lines().nth(SHOWN_LINES).map(|_| "...".to_owned()));

    let (drawing, reproduce) = if case.input.area() <= SHOWN_AREA {
        let typed = input.lines().collect::<Vec<_>>().join(" / ");
        (problem.draw(case, answer), format!("echo \"{typed}\" | cargo xtask run {name}"))
    } else {
        let Origin { seed, case_name } = origin;
        (
            String::new(),
            format!(
                "cargo xtask cases {name} --seed {seed} --out target/cases && cargo xtask run {name} target/cases/{case_name}.in"
            ),
        )
    };
    Ok(Counterexample {
        input,
        expected: problem.show(&case.expected),
        actual: answer.map_or_else(|| reason.clone(), |answer| problem.show(answer)),
        reason,
        drawing,
        printed: lines.join("\n"),
        reproduce,
    })
}

/// A second run would take the whole budget again, and have no prints to show.
fn spent_its_budget_in_silence(outcome: &Outcome) -> bool {
    outcome.result == Err(Failure::Steps) && outcome.usage.prints == 0 && outcome.printed.is_empty()
}
