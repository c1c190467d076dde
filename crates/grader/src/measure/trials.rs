//! Runs cases within their limits, and judges the answers.

use anyhow::Result;
use problems::{Case, Grid, Problem, Trial};
use runner::{Failure, Job, Limits, Outcome, Program};

const MIB: u64 = 1 << 20;

/// An input with the limits that it is marked under.
pub fn graded_job<'a>(problem: &dyn Problem, input: &'a Grid) -> Job<'a> {
    let area = input.area() as u64;
    let limits = Limits {
        steps: problem.budget(input),
        // Room to recurse through every cell, so that `technique` judges recursion, not a crash.
        stack_bytes: (32 * MIB + 512 * area).min(1024 * MIB),
        heap_bytes: (256 * MIB).max(512 * area),
        printed_bytes: 0,
        // Enough to have the calls counted, which a diagnosis may need.
        traced_calls: 1,
    };
    Job { limits, cols: input.cols(), cells: input.cells() }
}

/// An input that is run but not marked: slow code gets longer, and prints are shown.
pub fn patient_job<'a>(problem: &dyn Problem, input: &'a Grid) -> Job<'a> {
    let job = graded_job(problem, input);
    Job {
        limits: Limits {
            steps: job.limits.steps.saturating_mul(20),
            printed_bytes: 60_000,
            ..job.limits
        },
        ..job
    }
}

/// Runs cases until one ends the process, so there may be fewer trials than cases.
pub fn run_cases<'a>(
    program: &Program,
    problem: &dyn Problem,
    cases: impl IntoIterator<Item = &'a Case> + Clone,
) -> Result<Vec<Trial<'a>>> {
    let jobs = cases.clone().into_iter().map(|case| graded_job(problem, &case.input));
    let trials = cases.into_iter().zip(program.run(&jobs.collect::<Vec<_>>())?);
    Ok(trials.map(|(case, outcome)| judged(problem, case, outcome)).collect())
}

/// Runs groups of cases in as few processes as may be. A case that ends its process ends its
/// group too, and one that hits a backstop ends them all.
pub fn run_groups<'a>(
    program: &Program,
    problem: &dyn Problem,
    groups: &[&'a [Case]],
) -> Result<Vec<Vec<Trial<'a>>>> {
    let mut done: Vec<Vec<Trial>> = Vec::new();
    while done.len() < groups.len() && !done.iter().flatten().last().is_some_and(hit_backstop) {
        let mut trials =
            run_cases(program, problem, groups[done.len()..].iter().copied().flatten())?
                .into_iter();
        while let Some(group) =
            groups.get(done.len()).filter(|group| trials.len() > 0 || group.is_empty())
        {
            done.push(trials.by_ref().take(group.len()).collect());
        }
    }
    done.resize(groups.len(), Vec::new());
    Ok(done)
}

pub fn run_case<'a>(program: &Program, problem: &dyn Problem, case: &'a Case) -> Result<Trial<'a>> {
    Ok(judged(problem, case, program.run_one(graded_job(problem, &case.input))?))
}

fn judged<'a>(problem: &dyn Problem, case: &'a Case, outcome: Outcome) -> Trial<'a> {
    let passed = outcome.result.as_ref().is_ok_and(|answer| problem.fault(case, answer).is_none());
    Trial { case, outcome, passed }
}

/// Runs cases up to the first failure. Small ones share a process.
pub fn run_until_failure<'a>(
    program: &Program,
    problem: &dyn Problem,
    cases: &'a [Case],
) -> Result<Vec<Trial<'a>>> {
    let mut trials = Vec::new();
    for batch in cases.chunk_by(|one, next| one.input.area().max(next.input.area()) < 2_000) {
        for trial in run_cases(program, problem, batch)? {
            let passed = trial.passed;
            trials.push(trial);
            if !passed {
                return Ok(trials);
            }
        }
    }
    Ok(trials)
}

/// Whether a trial met a limit that is slow to reach, so that no more should be tried.
pub fn hit_backstop(trial: &Trial) -> bool {
    matches!(trial.failure(), Some(Failure::Time | Failure::Output))
}
