//! Runs a built solution on inputs.

use std::env::consts::EXE_SUFFIX;
use std::process::{Command, Stdio};
use std::time::Duration;

use anyhow::{Result, bail};
use tempfile::TempDir;
use wire::{End, Event, Reply, Request, Usage};

use crate::compile::{CRATE_NAME, FILE_NAME};
use crate::process::{self, Ending};
use crate::{CallGraph, Source, Workshop, platform};

/// One input and its limits.
pub type Job<'a> = Request<&'a [i64]>;

/// Why a run gave no answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Failure {
    /// The line is in the solution's own file.
    Panic {
        message: String,
        line: Option<u32>,
    },
    Steps,
    Stack,
    Heap,
    Time,
    Output,
    /// The solution ended the process.
    Exit,
}

#[derive(Clone, Debug)]
pub struct Outcome {
    pub result: Result<Vec<i64>, Failure>,
    pub usage: Usage,
    pub trace: Vec<Event>,
    /// What the process printed, on the last outcome that it gave.
    pub printed: String,
}

pub struct Program<'a> {
    workshop: &'a Workshop,
    folder: TempDir,
    may_keep_state: bool,
    /// What the compiler said, if it refused the step counter and this program has none.
    refusal: Option<String>,
    pub graph: CallGraph,
}

impl<'a> Program<'a> {
    pub(crate) fn new(
        workshop: &'a Workshop,
        folder: TempDir,
        source: &Source,
        graph: CallGraph,
        refusal: Option<String>,
    ) -> Self {
        Program { workshop, folder, may_keep_state: source.may_keep_state(), refusal, graph }
    }

    /// Fails if the compiler refused to instrument the program, which then only gives answers.
    pub fn require_counter(&self) -> Result<()> {
        match &self.refusal {
            None => Ok(()),
            Some(reason) => bail!(
                "this compiler cannot count steps; use the Rust version named in Cargo.toml. It said: {reason}"
            ),
        }
    }

    /// Runs the jobs in order, until one ends the process: any failure but a panic does.
    /// No state carries from one job to the next.
    pub fn run(&self, jobs: &[Job]) -> Result<Vec<Outcome>> {
        let mut outcomes = Vec::new();
        for batch in jobs.chunks(self.batch_size()) {
            outcomes.extend(self.run_process(batch)?);
            if outcomes.last().is_some_and(Outcome::ended_process) {
                break;
            }
        }
        Ok(outcomes)
    }

    /// How many jobs can share a process.
    pub fn batch_size(&self) -> usize {
        if self.may_keep_state { 1 } else { usize::MAX }
    }

    pub fn run_one(&self, job: Job) -> Result<Outcome> {
        let Some(outcome) = self.run_process(&[job])?.pop() else {
            bail!("the harness did not reply")
        };
        Ok(outcome)
    }

    fn run_process(&self, jobs: &[Job]) -> Result<Vec<Outcome>> {
        let mut requests = Vec::new();
        jobs.iter().for_each(|job| job.write(&mut requests));
        let stack_bytes = jobs.iter().map(|job| job.limits.stack_bytes).max().unwrap_or(0);
        let steps = jobs.iter().map(|job| job.limits.steps).max().unwrap_or(0);

        let program = self.folder.path().join(format!("{CRATE_NAME}{EXE_SUFFIX}"));
        let mut command = Command::new(&program);
        command.arg(stack_bytes.to_string()).current_dir(self.folder.path()).stderr(Stdio::piped());
        platform::confine_program(&mut command, self.workshop, &program)?;
        let finished = process::supervise(&mut command, requests, time_limit(steps))?;
        let printed = text::inert(&String::from_utf8_lossy(&finished.stderr));

        let Some(mut replies) = finished.stdout.strip_prefix(wire::READY) else {
            bail!(
                "the built program did not start ({:?}): {}",
                finished.ending,
                text::one_line(&printed, 300)
            );
        };
        let mut outcomes: Vec<Outcome> = std::iter::from_fn(|| Reply::read(&mut replies).ok())
            .take(jobs.len())
            .map(Outcome::from)
            .collect();
        if outcomes.len() < jobs.len() && !outcomes.last().is_some_and(Outcome::ended_process) {
            let failure = match finished.ending {
                Ending::OutOfTime => Failure::Time,
                Ending::TooMuchOutput => Failure::Output,
                Ending::Exited(status) => platform::failure_of(status)?,
            };
            outcomes.push(Outcome {
                result: Err(failure),
                usage: Usage::default(),
                trace: Vec::new(),
                printed: String::new(),
            });
        }
        if let Some(last) = outcomes.last_mut() {
            last.printed = printed;
        }
        Ok(outcomes)
    }
}

impl Outcome {
    pub fn ended_process(&self) -> bool {
        !matches!(self.result, Ok(_) | Err(Failure::Panic { .. }))
    }
}

impl From<Reply> for Outcome {
    fn from(reply: Reply) -> Outcome {
        let result = match reply.end {
            End::Returned => Ok(reply.answer),
            End::Panicked => {
                let mut parts = reply.panic.splitn(3, '\n');
                let in_own_file = parts.next() == Some(FILE_NAME);
                let line = parts.next().and_then(|line| line.parse().ok()).filter(|_| in_own_file);
                Err(Failure::Panic {
                    message: text::one_line(parts.next().unwrap_or("no message"), 200),
                    line,
                })
            }
            End::OutOfSteps => Err(Failure::Steps),
            End::OutOfStack => Err(Failure::Stack),
            End::OutOfHeap => Err(Failure::Heap),
        };
        Outcome { result, usage: reply.usage, trace: reply.trace, printed: String::new() }
    }
}

/// A backstop for work that is not counted, such as sleeping. A step takes 1 to 4 ns.
fn time_limit(steps: u64) -> Duration {
    Duration::from_secs(3) + Duration::from_nanos(steps.saturating_mul(20))
}
