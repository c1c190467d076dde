//! Runs cases within their limits, and judges the answers.

use std::collections::VecDeque;
use std::ops::Range;

use anyhow::Result;
use problem::{Case, CaseResult, Problem, RatedTrial, Trial};
use runner::{Failure, Job, Outcome, Program};

/// A run that is stopped at a limit has taken all its steps. So a group is given up after so
/// many in a row, or once they have taken so many steps, and its other cases count as failed.
const MOST_STOPS_IN_A_ROW: usize = 3;
const MOST_STOPPED_STEPS: u64 = 200_000_000;
/// If this many runs are stopped before any ends by itself, no other will end either.
const MOST_STOPS_AT_THE_START: usize = 5;

/// The trials of some groups of cases. A group that was given up has fewer trials than cases.
#[derive(Clone)]
pub struct Trials<'s> {
    /// In the order that they ran.
    pub all: Vec<Trial<'s>>,
    /// For each group, where its trials are in `all`.
    pub groups: Vec<Range<usize>>,
}

impl<'s> Trials<'s> {
    pub fn of_group(&self, group: usize) -> &[Trial<'s>] {
        &self.all[self.groups[group].clone()]
    }
}

/// Runs cases until one ends the process, so there may be fewer trials than cases.
pub fn run_cases<'a>(
    program: &Program,
    problem: &dyn Problem,
    cases: &[&'a Case],
) -> Result<Vec<Trial<'a>>> {
    let jobs: Vec<Job> = cases.iter().map(|case| problem.job(&case.input)).collect();
    let mut trials = Vec::new();
    for (case, outcome) in cases.iter().zip(program.run(&jobs)?) {
        trials.push(trial_of(problem, case, outcome));
    }
    Ok(trials)
}

/// Runs groups of cases in order, in as few processes as possible. A run that hits the limit on
/// time or output ends them all.
pub fn run_groups<'s>(
    program: &Program,
    problem: &dyn Problem,
    groups: &[&'s [Case]],
) -> Result<Trials<'s>> {
    let mut trials = Trials { all: Vec::new(), groups: vec![0..0; groups.len()] };
    // For each group that is not over: its index, and the cases that are still to run.
    let mut left: VecDeque<(usize, &[Case])> = groups.iter().copied().enumerate().collect();
    left.retain(|(_, cases)| !cases.is_empty());
    let mut group_start = 0;
    while !left.is_empty() {
        let cases: Vec<&Case> = left.iter().flat_map(|(_, cases)| *cases).collect();
        for trial in run_cases(program, problem, &cases)? {
            trials.all.push(trial);
            let (group, cases) = &mut left[0];
            trials.groups[*group] = group_start..trials.all.len();
            *cases = &cases[1..];
            if cases.is_empty() || should_give_up(&trials.all[group_start..]) {
                left.pop_front();
                group_start = trials.all.len();
            }
        }
        if should_end_all(&trials.all) {
            break;
        }
    }
    Ok(trials)
}

/// Whether no other case is worth running, in any group.
pub fn should_end_all(trials: &[Trial]) -> bool {
    let never_ends = trials.len() >= MOST_STOPS_AT_THE_START && trials.iter().all(is_stopped);
    never_ends || trials.last().is_some_and(hit_time_or_output_limit)
}

/// Whether to leave out the rest of a group.
///
/// Only ever true just after a run that ended its process, which ends its batch too.
pub fn should_give_up(group: &[Trial]) -> bool {
    let in_a_row = group.iter().rev().take_while(|trial| is_stopped(trial)).count();
    if in_a_row == 0 {
        return false;
    }
    let stopped = group.iter().filter(|trial| is_stopped(trial));
    let steps: u64 = stopped.map(|trial| trial.outcome.usage.steps).sum();
    in_a_row >= MOST_STOPS_IN_A_ROW || steps >= MOST_STOPPED_STEPS
}

fn is_stopped(trial: &Trial) -> bool {
    trial.outcome.ended_batch()
}

pub fn run_case<'a>(program: &Program, problem: &dyn Problem, case: &'a Case) -> Result<Trial<'a>> {
    Ok(trial_of(problem, case, program.run_one(problem.job(&case.input))?))
}

pub fn trial_of<'a>(problem: &dyn Problem, case: &'a Case, outcome: Outcome) -> Trial<'a> {
    let passed = outcome.result.as_ref().is_ok_and(|answer| problem.fault(case, answer).is_none());
    Trial { case, outcome, passed }
}

/// Whether this failure is a wrong or missing main answer on an ordinary case.
pub fn is_basic(failure: &RatedTrial) -> bool {
    failure.trial.case.kind.is_ordinary() && failure.result != CaseResult::HalfRight
}

/// These two limits take seconds to reach, so after such a trial nothing more is run.
pub fn hit_time_or_output_limit(trial: &Trial) -> bool {
    matches!(trial.failure(), Some(Failure::Time | Failure::Output))
}

#[cfg(test)]
mod tests {
    use problems::EXERCISES;
    use rstest::rstest;
    use runner::Usage;

    use super::*;

    /// `.` is a run that ends by itself. `s` is stopped after a few steps, `S` after very many, and
    /// `T` by the clock.
    fn trials<'a>(case: &'a Case, runs: &str) -> Vec<Trial<'a>> {
        let mut trials = Vec::new();
        for run in runs.chars() {
            let (result, steps) = match run {
                's' => (Err(Failure::Steps), 1_000),
                'S' => (Err(Failure::Steps), MOST_STOPPED_STEPS / 2),
                'T' => (Err(Failure::Time), 0),
                _ => (Ok(case.expected.clone()), MOST_STOPPED_STEPS),
            };
            let usage = Usage { steps, ..Usage::default() };
            let outcome = Outcome { usage, ..Outcome::of(result) };
            trials.push(trial_of(EXERCISES[0].problem, case, outcome));
        }
        trials
    }

    #[rstest]
    #[case::long_runs_that_end_do_no_harm("...s", false, false)]
    #[case::two_stops_in_a_row(".ss", false, false)]
    #[case::three_stops_in_a_row(".sss", true, false)]
    #[case::three_stops_apart("s.s.s", false, false)]
    #[case::stops_that_took_too_many_steps("S.S", true, false)]
    #[case::nothing_but_stops("sssss", true, true)]
    #[case::one_run_out_of_time(".T", false, true)]
    fn stopped_runs_end_their_group_or_all_groups(
        #[case] runs: &str,
        #[case] ends_group: bool,
        #[case] ends_all: bool,
    ) {
        let case = Case::new(EXERCISES[0].problem, problem::Grid::from_rows(&[[0]]));
        let trials = trials(&case, runs);
        assert_eq!((should_give_up(&trials), should_end_all(&trials)), (ends_group, ends_all));
    }
}
