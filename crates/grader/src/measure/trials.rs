//! Runs cases within their limits, and judges the answers.

use std::collections::VecDeque;

use anyhow::Result;
use problems::{Case, Problem, Trial};
use runner::{Failure, Outcome, Program};

/// A run that is stopped at a limit has taken all its steps. So a group is given up after so
/// many in a row, or once they have taken so many steps, and its other cases count as failed.
const MOST_STOPS_IN_A_ROW: usize = 3;
const MOST_STOPPED_STEPS: u64 = 200_000_000;
/// If this many runs are stopped before any ends by itself, no other will end either.
const MOST_STOPS_AT_THE_START: usize = 5;

/// Runs cases until one ends the process, so there may be fewer trials than cases.
pub fn run_cases<'a>(
    program: &Program,
    problem: &dyn Problem,
    cases: impl IntoIterator<Item = &'a Case> + Clone,
) -> Result<Vec<Trial<'a>>> {
    let jobs = cases.clone().into_iter().map(|case| problem.job(&case.input));
    let trials = cases.into_iter().zip(program.run(&jobs.collect::<Vec<_>>())?);
    Ok(trials.map(|(case, outcome)| trial_of(problem, case, outcome)).collect())
}

/// Runs groups of cases in order, in as few processes as may be. A run that hits the limit on
/// time or output ends them all.
pub fn run_groups<'a>(
    program: &Program,
    problem: &dyn Problem,
    groups: &[&'a [Case]],
) -> Result<Vec<Trial<'a>>> {
    let mut trials: Vec<Trial> = Vec::new();
    let mut left: VecDeque<&[Case]> =
        groups.iter().copied().filter(|group| !group.is_empty()).collect();
    let mut group_start = 0;
    while !left.is_empty() {
        for trial in run_cases(program, problem, left.iter().copied().flatten())? {
            trials.push(trial);
            left[0] = &left[0][1..];
            if left[0].is_empty() || should_give_up(&trials[group_start..]) {
                left.pop_front();
                group_start = trials.len();
            }
        }
        let never_ends = trials.len() >= MOST_STOPS_AT_THE_START && trials.iter().all(is_stopped);
        if never_ends || trials.last().is_some_and(hit_time_or_output_limit) {
            break;
        }
    }
    Ok(trials)
}

/// Only ever true just after a run that ended its process, which ends its batch too.
fn should_give_up(group: &[Trial]) -> bool {
    let in_a_row = group.iter().rev().take_while(|trial| is_stopped(trial)).count();
    let steps = || {
        group
            .iter()
            .filter(|trial| is_stopped(trial))
            .map(|trial| trial.outcome.usage.steps)
            .sum::<u64>()
    };
    in_a_row >= MOST_STOPS_IN_A_ROW || in_a_row > 0 && steps() >= MOST_STOPPED_STEPS
}

fn is_stopped(trial: &Trial) -> bool {
    trial.outcome.ended_process()
}

pub fn run_case<'a>(program: &Program, problem: &dyn Problem, case: &'a Case) -> Result<Trial<'a>> {
    Ok(trial_of(problem, case, program.run_one(problem.job(&case.input))?))
}

pub fn trial_of<'a>(problem: &dyn Problem, case: &'a Case, outcome: Outcome) -> Trial<'a> {
    let passed = outcome.result.as_ref().is_ok_and(|answer| problem.fault(case, answer).is_none());
    Trial { case, outcome, passed }
}

/// These two limits take seconds to reach, so after such a trial nothing more is run.
pub fn hit_time_or_output_limit(trial: &Trial) -> bool {
    matches!(trial.failure(), Some(Failure::Time | Failure::Output))
}
