//! Runs the candidates on cases, and keeps those that pass. Its work is counted, never timed.

use anyhow::Result;
use mender::{Candidate, Changes};
use problems::{CaseResult, Problem};
use runner::{Job, Limits, Program};
use wire::Switch;

use super::goal::{Test, has_second_part};
use crate::attempt::Attempt;
use crate::measure::trials::{hit_backstop, trial_of};
use crate::parallel::{cores, parallel_map};

/// All the work that one search may do, in steps.
const FUEL: u64 = 450_000_000;
/// What a run and a new process cost beside their steps.
const RUN_COST: u64 = 8_000;
const PROCESS_COST: u64 = 600_000;
/// Clearing this many bytes takes as long as a step.
const BYTES_A_STEP: u64 = 8;
/// Candidates are dealt into this many shares, which run at once. It is fixed, so that the number
/// of cores changes no result.
const SHARES: usize = 2;
/// The compiler finds its errors in passes, so a few builds are needed to be rid of them all.
const MOST_BUILDS: usize = 6;

/// A candidate that has passed every test so far.
#[derive(Clone, Copy)]
pub struct Survivor {
    pub candidate: Candidate,
    /// On how many tests it was wholly right.
    pub right: usize,
    pub steps: u64,
}

/// What one share of the candidates has come to.
#[derive(Default)]
struct Work {
    fuel_used: u64,
    has_seen_second_part: bool,
}

pub struct Sieve<'a> {
    pub changes: Changes<'a>,
    problem: &'a dyn Problem,
    program: Program<'a>,
    fuel: u64,
    /// Whether any candidate has given an answer with a second part, such as a route.
    pub has_seen_second_part: bool,
}

impl<'a> Sieve<'a> {
    /// Nothing if the file's changes cannot be made into a program.
    pub fn build(attempt: &Attempt<'a, '_>) -> Result<Option<Sieve<'a>>> {
        let Attempt { builder, exercise, source, .. } = *attempt;
        let Some(mut changes) = Changes::of(&source.text) else { return Ok(None) };
        for _ in 0..MOST_BUILDS {
            let written = changes.program();
            let built =
                builder.compile_switched(source, written.text(), exercise.problem.glue())?;
            match built {
                Ok(program) => {
                    let problem = exercise.problem;
                    let has_seen_second_part = false;
                    return Ok(Some(Sieve {
                        changes,
                        problem,
                        program,
                        fuel: FUEL,
                        has_seen_second_part,
                    }));
                }
                Err(errors) if errors.is_empty() => break,
                Err(errors) => changes.drop_refused(&written, &errors),
            }
        }
        Ok(None)
    }

    pub fn has_fuel(&self) -> bool {
        self.fuel > 0
    }

    /// Those that pass all the tests. None does once the fuel is used up.
    pub fn sift(&mut self, candidates: &[Candidate], tests: &[Test]) -> Result<Vec<Survivor>> {
        let mut shares = vec![Vec::new(); SHARES];
        for (number, &candidate) in candidates.iter().enumerate() {
            shares[number % SHARES].push(Survivor { candidate, right: 0, steps: 0 });
        }
        let sift_share = |share: &Vec<Survivor>| -> Result<_> {
            let (mut survivors, mut work) = (share.clone(), Work::default());
            for (number, test) in tests.iter().enumerate() {
                survivors = self.run(&survivors, test, number == 0, &mut work)?;
            }
            Ok((survivors, work))
        };

        let mut all = Vec::new();
        for sifted in parallel_map(&shares, cores(), sift_share) {
            let (survivors, work) = sifted?;
            all.extend(survivors);
            self.fuel = self.fuel.saturating_sub(work.fuel_used);
            self.has_seen_second_part |= work.has_seen_second_part;
        }
        Ok(all)
    }

    fn run(
        &self,
        survivors: &[Survivor],
        test: &Test,
        is_first: bool,
        work: &mut Work,
    ) -> Result<Vec<Survivor>> {
        let job = self.problem.job(&test.case.input);
        let limits = limits(job, test, is_first);
        let mut inputs = Vec::new();
        for survivor in survivors {
            let mut cells = job.cells.to_vec();
            Switch::append(&self.changes.switches(survivor.candidate), &mut cells);
            inputs.push(cells);
        }
        let jobs: Vec<Job> =
            inputs.iter().map(|cells| Job { limits, cols: job.cols, cells }).collect();

        let (mut passed, mut done) = (Vec::new(), 0);
        while done < jobs.len() && work.fuel_used < self.fuel {
            let outcomes = self.program.run(&jobs[done..])?;
            let processes = outcomes.len().div_ceil(self.program.batch_size()) as u64;
            work.fuel_used += processes * PROCESS_COST;
            for outcome in outcomes {
                let (survivor, usage) = (survivors[done], outcome.usage);
                done += 1;
                let cost =
                    RUN_COST + usage.steps + usage.peak_heap.min(limits.heap_bytes) / BYTES_A_STEP;
                let trial = trial_of(self.problem, test.case, outcome);
                work.fuel_used += if hit_backstop(&trial) { FUEL } else { cost };
                work.has_seen_second_part |= has_second_part(&trial);
                if test.accepts(CaseResult::of(self.problem, &trial)) {
                    let right = survivor.right + usize::from(trial.passed);
                    passed.push(Survivor {
                        right,
                        steps: survivor.steps + usage.steps,
                        ..survivor
                    });
                }
            }
        }
        Ok(passed)
    }
}

/// Many changes make a run endless, and nearly all end at the first test. So that one gets
/// little more than sound code needs, in a program that takes some twenty times the usual steps.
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
