//! Runs the probes and the large cases, on several cores if they are free.
//!
//! How the cases are split among processes follows only from counted steps. A process can change a
//! count a little, such as a `HashMap`'s, so the split must not follow from the number of cores.

use std::ops::Range;

use anyhow::Result;
use problem::{Case, Trial};
use runner::Job;

use super::trials::{should_end_all, should_give_up, trial_of};
use crate::built_file::BuiltFile;

/// A batch is filled until it is expected to take this many steps. A smaller one would spend most
/// of its time in starting its process.
const STEPS_OF_A_BATCH: u64 = 4_000_000;

/// The trials of the probes, and then of the large cases, up to where the file is given up.
pub fn run_large_cases<'s>(file: &BuiltFile<'_, 's>) -> Result<Vec<Trial<'s>>> {
    let BuiltFile { exercise, program, suite, cores, .. } = *file;
    let problem = exercise.problem;
    let probes = suite.probes.cases.len();
    let cases: Vec<&Case> = suite.probes.cases.iter().chain(&suite.efficiency.cases).collect();
    let jobs: Vec<Job> = cases.iter().map(|case| problem.job(&case.input)).collect();
    // A probe that is stopped still measures something, so only large cases are given up.
    let is_over = |trials: &[Trial]| {
        let large = &trials[trials.len().min(probes)..];
        let Some(next) = cases.get(trials.len()) else { return true };
        should_end_all(trials) || should_give_up(large) || problem.is_surely_too_slow(large, next)
    };

    let mut trials: Vec<Trial> = Vec::new();
    while !is_over(&trials) {
        let steps: Vec<u64> = trials.iter().map(|trial| trial.outcome.usage.steps).collect();
        let ranges = next_batches(&jobs, &steps, probes);
        let batches: Vec<&[Job]> = ranges.iter().map(|range| &jobs[range.clone()]).collect();
        program.run_side_by_side(&batches, cores, |outcomes| {
            let first = trials.len();
            for outcome in outcomes {
                trials.push(trial_of(problem, cases[trials.len()], outcome));
            }
            // A run that is stopped cuts its batch short. The cases after it are then split anew.
            ranges.contains(&(first..trials.len())) && !is_over(&trials)
        })?;
    }
    Ok(trials)
}

/// Splits the jobs that are left. `steps` has what each job before them took.
fn next_batches(jobs: &[Job], steps: &[u64], probes: usize) -> Vec<Range<usize>> {
    let mut batches = Vec::new();
    if steps.is_empty() {
        batches.push(0..probes.max(1));
        return batches;
    }
    // Each job is expected to take the same share of its step limit as those so far did.
    let limits_so_far: u64 = jobs[..steps.len()].iter().map(|job| job.limits.steps).sum();
    let share = steps.iter().sum::<u64>() as f64 / limits_so_far as f64;
    let (mut start, mut expected) = (steps.len(), 0);
    for (index, job) in jobs.iter().enumerate().skip(start) {
        let own = (share * job.limits.steps as f64) as u64;
        if index > start && expected + own > STEPS_OF_A_BATCH {
            batches.push(start..index);
            (start, expected) = (index, 0);
        }
        expected += own;
    }
    batches.push(start..jobs.len());
    batches
}

#[cfg(test)]
mod tests {
    use rstest::rstest;
    use runner::Limits;

    use super::*;

    /// There are two probes and three large cases, each with a limit of 10,000,000 steps.
    #[rstest]
    #[case::the_probes_come_first(&[], &[(0, 2)])]
    #[case::a_quick_file_needs_one_process(&[1_000, 1_000], &[(2, 5)])]
    #[case::a_slower_file_is_split(&[2_000_000, 2_000_000], &[(2, 4), (4, 5)])]
    #[case::after_a_stop_each_case_has_its_own(&[10_000_000], &[(1, 2), (2, 3), (3, 4), (4, 5)])]
    fn the_split_follows_the_steps_so_far(#[case] steps: &[u64], #[case] split: &[(usize, usize)]) {
        let limits = Limits { steps: 10_000_000, ..Limits::default() };
        let jobs = [Job { limits, cols: 1, cells: &[0], switches: &[] }; 5];
        let batches = next_batches(&jobs, steps, 2);
        assert_eq!(Vec::from_iter(batches.iter().map(|it| (it.start, it.end))), split);
    }
}
