//! A second build of a solution, which notes what it does. No mark or measure comes from it.

use anyhow::Result;
use problems::{Grid, Problem};
use recorder::{Recording, Script};
use runner::{Builder, Failure, Job, Limits, Mode, Program, Source};

use crate::MAX_EVENTS;

/// Notes take steps and stack of their own, so a recorded run gets this many times the usual.
const ALLOWANCE: u64 = 4;

pub struct Recorded<'a> {
    problem: &'a dyn Problem,
    pub(crate) script: Script,
    program: Program<'a>,
}

pub struct Run<'a> {
    pub input: Grid,
    pub recording: Recording<'a>,
    pub result: Result<Vec<i64>, Failure>,
}

impl<'a> Recorded<'a> {
    /// The inner error says why the file does not build with its notes.
    pub fn build(
        builder: &'a Builder,
        problem: &'a dyn Problem,
        source: &Source,
    ) -> Result<Result<Recorded<'a>, String>> {
        match Script::of(&source.text) {
            Some(script) => Recorded::build_script(builder, problem, source, script),
            None => Ok(Err("the recorder cannot parse it".to_owned())),
        }
    }

    pub(crate) fn build_script(
        builder: &'a Builder,
        problem: &'a dyn Problem,
        source: &Source,
        script: Script,
    ) -> Result<Result<Recorded<'a>, String>> {
        let rewritten = Source { label: source.label.clone(), text: script.text.clone() };
        Ok(match builder.compile(&rewritten, problem.glue(), Mode::Counted)? {
            Ok(program) => Ok(Recorded { problem, script, program }),
            Err(rejection) => Err(rejection.message()),
        })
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
        let recording = self.script.read(&outcome.trace);
        Ok(Run { input: input.clone(), recording, result: outcome.result })
    }
}
