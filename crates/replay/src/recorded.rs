//! A second build of a solution, which notes what it does. No mark or measure comes from it.

use anyhow::Result;
use problem::{Grid, Problem};
use rewrite::recorder::{Recording, Script};
use runner::{Failure, Job, Limits, Program};

use crate::MAX_EVENTS;

/// Notes take steps and stack of their own, so a recorded run gets this many times the usual.
const ALLOWANCE: u64 = 4;

pub struct Recorded {
    pub(crate) problem: &'static dyn Problem,
    script: Script,
    program: Program,
}

pub struct Run<'a> {
    pub input: Grid,
    pub recording: Recording<'a>,
    pub result: Result<Vec<i64>, Failure>,
}

impl Run<'_> {
    /// Whether the program ended in a way that takes its notes with it.
    pub fn is_lost(&self) -> bool {
        matches!(self.result, Err(Failure::Time | Failure::Output | Failure::Exit))
    }
}

impl Recorded {
    /// `program` is built from the script's text.
    pub fn new(problem: &'static dyn Problem, script: Script, program: Program) -> Recorded {
        Recorded { problem, script, program }
    }

    pub fn script(&self) -> &Script {
        &self.script
    }

    /// The runs on the problem's samples.
    pub(crate) fn run_samples(&self) -> Result<Vec<Run<'_>>> {
        let samples = self.problem.lesson().map(|lesson| lesson.samples()).unwrap_or_default();
        samples.iter().map(|sample| self.run(sample)).collect()
    }

    pub fn run(&self, input: &Grid) -> Result<Run<'_>> {
        let job = self.problem.job(input);
        let limits = Limits {
            steps: job.limits.steps.saturating_mul(ALLOWANCE),
            stack_bytes: job.limits.stack_bytes * ALLOWANCE,
            traced_calls: MAX_EVENTS,
            ..job.limits
        };
        let outcome = self.program.run_one(Job { limits, ..job })?;
        let recording = self.script.read(&outcome.notes);
        Ok(Run { input: input.clone(), recording, result: outcome.result })
    }
}
