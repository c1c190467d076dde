//! A second build of a solution, which notes what it does. No step is counted on it.

use anyhow::Result;
use problem::pieces::Run;
use problem::{Grid, Problem};
use rewrite::recorder::Script;
use runner::{Job, Limits, Program};

use crate::MAX_EVENTS;

/// Notes take steps and stack of their own, so a recorded run gets this many times the usual.
const ALLOWANCE: u64 = 4;

pub struct Recorded {
    pub(crate) problem: &'static dyn Problem,
    script: Script,
    program: Program,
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
        self.run_all(&samples, false)
    }

    pub fn run_all(&self, inputs: &[Grid], notes_details: bool) -> Result<Vec<Run<'_>>> {
        let numbered = |(number, input)| Ok(Run { number, ..self.run(input, notes_details)? });
        inputs.iter().enumerate().map(numbered).collect()
    }

    pub fn run(&self, input: &Grid, notes_details: bool) -> Result<Run<'_>> {
        let job = self.problem.job(input);
        let limits = Limits {
            steps: job.limits.steps.saturating_mul(ALLOWANCE),
            stack_bytes: job.limits.stack_bytes * ALLOWANCE,
            traced_calls: MAX_EVENTS,
            notes_details,
            ..job.limits
        };
        let outcome = self.program.run_one(Job { limits, ..job })?;
        let recording = self.script.read(&outcome.notes);
        Ok(Run {
            number: 0,
            input: input.clone(),
            recording,
            result: outcome.result,
            looks: outcome.usage.traced_calls,
            is_only_long: false,
        })
    }
}
