//! Runs the candidates on cases, and keeps those that pass. Its work is counted, never timed.

use anyhow::Result;
use problem::{CaseResult, Problem};
use rewrite::mender::{Candidate, Changes, SwitchedSource};
use runner::{Failure, Job, Limits, Program, Rejection};

use super::goal::{Test, has_second_part};
use crate::built_file::BuiltFile;
use crate::measure::trials::{hit_time_or_output_limit, trial_of};
use crate::parallel::{cores, parallel_map};

/// All the work that one search may do, in steps.
const MOST_WORK: u64 = 450_000_000;
/// What a run and a fresh start cost beside their steps.
const RUN_COST: u64 = 8_000;
const START_COST: u64 = 600_000;
/// Clearing this many bytes takes as long as a step.
const BYTES_A_STEP: u64 = 8;
/// Candidates are split into this many shares, which run at once. It is fixed, so that the number
/// of cores changes no result.
const SHARES: usize = 2;
/// The compiler finds its errors in passes, so a few builds are needed to be rid of them all.
const MOST_BUILDS: usize = 6;

/// A candidate that has passed every test so far.
#[derive(Clone, Copy)]
pub struct PassingChange {
    pub candidate: Candidate,
    /// On how many tests it was wholly right.
    pub right: usize,
    pub steps: u64,
}

/// What one share of the candidates has come to.
#[derive(Default)]
struct Share {
    work_done: u64,
    has_seen_second_part: bool,
}

/// How a run with some changes ends.
pub struct Ending {
    pub result: CaseResult,
    /// Of a panic.
    pub line: Option<u32>,
    pub steps: u64,
}

pub struct ChangeTester<'a> {
    pub changes: Changes<'a>,
    problem: &'a dyn Problem,
    written: SwitchedSource,
    program: Program,
    work_left: u64,
    /// Whether any candidate has given an answer with a second part, such as a route.
    pub has_seen_second_part: bool,
}

impl<'a> ChangeTester<'a> {
    /// Nothing if the file's changes cannot be made into a program.
    pub fn build(file: &BuiltFile<'a, '_>) -> Result<Option<ChangeTester<'a>>> {
        let BuiltFile { builds, exercise, source, .. } = *file;
        let Some(mut changes) = Changes::of(&source.text) else { return Ok(None) };
        for _ in 0..MOST_BUILDS {
            let written = changes.program();
            match builds.rewritten(written.text())? {
                Ok(program) => {
                    let problem = exercise.problem;
                    let has_seen_second_part = false;
                    return Ok(Some(ChangeTester {
                        changes,
                        problem,
                        written,
                        program,
                        work_left: MOST_WORK,
                        has_seen_second_part,
                    }));
                }
                Err(Rejection::Faulty { error_lines, .. }) if !error_lines.is_empty() => {
                    changes.drop_refused(&written, &error_lines);
                }
                Err(_) => break,
            }
        }
        Ok(None)
    }

    pub fn may_go_on(&self) -> bool {
        self.work_left > 0
    }

    /// Those that pass all the tests. None does once the limit on work is reached.
    pub fn keep_passing(
        &mut self,
        candidates: &[Candidate],
        tests: &[Test],
    ) -> Result<Vec<PassingChange>> {
        let mut shares = vec![Vec::new(); SHARES];
        for (number, &candidate) in candidates.iter().enumerate() {
            shares[number % SHARES].push(PassingChange { candidate, right: 0, steps: 0 });
        }
        let test_share = |changes: &Vec<PassingChange>| -> Result<_> {
            let (mut changes, mut share) = (changes.clone(), Share::default());
            for (number, test) in tests.iter().enumerate() {
                changes = self.run(&changes, test, number == 0, &mut share)?;
            }
            Ok((changes, share))
        };

        let mut all = Vec::new();
        for tested in parallel_map(&shares, cores(), test_share) {
            let (changes, share) = tested?;
            all.extend(changes);
            self.work_left = self.work_left.saturating_sub(share.work_done);
            self.has_seen_second_part |= share.has_seen_second_part;
        }
        Ok(all)
    }

    /// One for each set of changes, but none after a run that meets the clock.
    pub fn endings(&self, sets: &[Vec<Candidate>], test: &Test) -> Result<Vec<Ending>> {
        let job = self.problem.job(&test.case.input);
        let limits = limits(job, test, true);
        let of_set = |set: &Vec<Candidate>| {
            Vec::from_iter(set.iter().flat_map(|&it| self.changes.switches(it)))
        };
        let switches = Vec::from_iter(sets.iter().map(of_set));
        let jobs = Vec::from_iter(switches.iter().map(|switches| Job { limits, switches, ..job }));
        let mut endings = Vec::new();
        while endings.len() < jobs.len() {
            for outcome in self.program.run(&jobs[endings.len()..])? {
                let trial = trial_of(self.problem, test.case, outcome);
                let line = match trial.failure() {
                    _ if hit_time_or_output_limit(&trial) => return Ok(endings),
                    Some(&Failure::Panic { line: Some(line), .. }) => {
                        self.changes.source_line(&self.written, line)
                    }
                    _ => None,
                };
                endings.push(Ending {
                    result: CaseResult::of(self.problem, &trial),
                    line,
                    steps: trial.outcome.usage.steps,
                });
            }
        }
        Ok(endings)
    }

    fn run(
        &self,
        changes: &[PassingChange],
        test: &Test,
        is_first: bool,
        share: &mut Share,
    ) -> Result<Vec<PassingChange>> {
        let job = self.problem.job(&test.case.input);
        let limits = limits(job, test, is_first);
        let switches = Vec::from_iter(changes.iter().map(|it| self.changes.switches(it.candidate)));
        let jobs = Vec::from_iter(switches.iter().map(|switches| Job { limits, switches, ..job }));

        let (mut passed, mut done) = (Vec::new(), 0);
        while done < jobs.len() && share.work_done < self.work_left {
            let outcomes = self.program.run(&jobs[done..])?;
            let starts = outcomes.len().div_ceil(self.program.batch_size()) as u64;
            share.work_done += starts * START_COST;
            for outcome in outcomes {
                let (change, usage) = (changes[done], outcome.usage);
                done += 1;
                let cost =
                    RUN_COST + usage.steps + usage.peak_heap.min(limits.heap_bytes) / BYTES_A_STEP;
                let trial = trial_of(self.problem, test.case, outcome);
                share.work_done += if hit_time_or_output_limit(&trial) { MOST_WORK } else { cost };
                share.has_seen_second_part |= has_second_part(&trial);
                if test.accepts(CaseResult::of(self.problem, &trial)) {
                    let right = change.right + usize::from(trial.passed);
                    passed.push(PassingChange {
                        right,
                        steps: change.steps + usage.steps,
                        ..change
                    });
                }
            }
        }
        Ok(passed)
    }
}

/// Many changes make a run endless, and nearly all changes fail the first test. So the first test
/// gets little more than right code needs. This program takes about twenty times the usual steps.
fn limits(job: Job, test: &Test, is_first: bool) -> Limits {
    let own = test.own_usage;
    let enough = (40_000 + 20_000 * job.cells.len() as u64).max(80 * own.steps);
    Limits {
        steps: (if is_first { enough } else { (40 * enough).max(20_000_000) })
            .min(4 * job.limits.steps),
        heap_bytes: (4 * own.peak_heap).max(8 << 20).min(job.limits.heap_bytes),
        traced_calls: 0,
        ..job.limits
    }
}
