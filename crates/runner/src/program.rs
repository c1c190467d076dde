//! Runs a built solution on inputs.

use std::collections::VecDeque;
use std::env::consts::EXE_SUFFIX;
use std::process::{Command, Stdio};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;
use std::{panic, thread};

use anyhow::{Result, bail};
use wire::{Batch, Job, Reply};

use crate::executable::Executable;
use crate::names::CRATE_NAME;
use crate::outcome::{Failure, Outcome};
use crate::process::{Ending, Finished, Process, ProcessLimits};
use crate::{Allowance, Builder, CallGraph, Source, Warning, platform};

/// A virus scanner can hold up a new program's first start.
const TIME_TO_START: Duration = Duration::from_secs(30);
/// A run that uses up its steps, and writes this much past the muted macros, is a flood.
const FLOOD_BYTES: usize = 100_000;

/// For one file at a time. Each may use a run's whole limit of memory.
const MOST_PROCESSES: usize = 4;

#[derive(Clone)]
pub struct Program {
    builder: Builder,
    executable: Arc<Executable>,
    /// Whether one job could affect the next, unless each has a fresh start.
    keeps_state: bool,
    /// Whether a process may take a second batch. A stream that is locked when a run is stopped
    /// stays locked, and what is written to one could be taken for a later run's.
    keeps_processes: bool,
    time: Arc<Allowance>,
}

impl Program {
    pub(crate) fn new(builder: &Builder, executable: Executable, source: &Source) -> Program {
        let graph = &executable.graph;
        let keeps_state = source.may_keep_state() || !platform::UNWINDS && graph.locks_a_stream();
        let uses_a_stream =
            if graph.is_whole() { graph.uses_a_stream() } else { source.may_use_a_stream() };
        let keeps_processes = platform::STARTS_AFRESH && !uses_a_stream;
        let (builder, executable) = (builder.clone(), Arc::new(executable));
        Program { builder, executable, keeps_state, keeps_processes, time: Arc::default() }
    }

    /// Takes the time of all its runs from this allowance.
    pub fn within(self, time: &Arc<Allowance>) -> Program {
        Program { time: time.clone(), ..self }
    }

    pub fn graph(&self) -> &CallGraph {
        &self.executable.graph
    }

    pub fn warnings(&self) -> &[Warning] {
        &self.executable.warnings
    }

    /// Fails if the compiler refused to instrument the program, which then only gives answers.
    pub fn require_counter(&self) -> Result<()> {
        match &self.executable.refusal {
            None => Ok(()),
            Some(reason) => bail!(
                "this compiler cannot count steps; use the Rust version named in Cargo.toml. It said: {reason}"
            ),
        }
    }

    /// Runs the jobs in order, until one ends the batch: any failure but a panic does.
    /// No state carries from one job to the next.
    pub fn run(&self, jobs: &[Job]) -> Result<Vec<Outcome>> {
        if !self.keeps_state || self.keeps_processes {
            return self.run_batch(jobs, &AtomicBool::new(false));
        }
        let mut outcomes = Vec::new();
        // Most of these runs are over in a moment, so they may share cores with other files.
        let cores = thread::available_parallelism().map_or(1, usize::from);
        self.run_side_by_side(&Vec::from_iter(jobs.chunks(1)), cores, |batch| {
            outcomes.extend(batch);
            !outcomes.last().is_some_and(Outcome::ended_batch)
        })?;
        Ok(outcomes)
    }

    /// Runs each batch as [`Program::run`] would, on up to `cores` cores. `take` gets the outcomes
    /// of each batch in order, and says whether to go on. It never sees a batch that was started
    /// after that, so the number of cores changes no result.
    pub fn run_side_by_side(
        &self,
        batches: &[&[Job]],
        cores: usize,
        mut take: impl FnMut(Vec<Outcome>) -> bool,
    ) -> Result<()> {
        let is_cancelled = AtomicBool::new(false);
        let (mut waiting, is_cancelled) = (batches.iter(), &is_cancelled);
        thread::scope(|scope| {
            let mut running = VecDeque::new();
            loop {
                while running.len() < cores.clamp(1, MOST_PROCESSES)
                    && let Some(batch) = waiting.next()
                {
                    running.push_back(scope.spawn(move || self.run_batch(batch, is_cancelled)));
                }
                let Some(oldest) = running.pop_front() else { return Ok(()) };
                let outcomes = oldest.join().unwrap_or_else(|cause| panic::resume_unwind(cause));
                match outcomes.map(&mut take) {
                    Ok(true) => {}
                    last => {
                        is_cancelled.store(true, Relaxed);
                        return last.map(drop);
                    }
                }
            }
        })
    }

    fn run_batch(&self, jobs: &[Job], is_cancelled: &AtomicBool) -> Result<Vec<Outcome>> {
        let mut outcomes = Vec::new();
        while outcomes.len() < jobs.len() && !outcomes.last().is_some_and(Outcome::ended_batch) {
            let left = &jobs[outcomes.len()..];
            let count = if self.keeps_state && !self.keeps_processes { 1 } else { left.len() };
            outcomes.extend(self.run_process(&left[..count], is_cancelled)?);
        }
        Ok(outcomes)
    }

    /// How many jobs can share one fresh start.
    pub fn batch_size(&self) -> usize {
        if self.keeps_state { 1 } else { usize::MAX }
    }

    pub fn run_one(&self, job: Job) -> Result<Outcome> {
        let mut outcomes = self.run_process(&[job], &AtomicBool::new(false))?;
        Ok(outcomes.pop().expect("a process gives an outcome"))
    }

    /// Gives at least one outcome. The harness may ask for a new process before the last job.
    fn run_process(&self, jobs: &[Job], is_cancelled: &AtomicBool) -> Result<Vec<Outcome>> {
        if self.time.left().is_zero() {
            self.time.note_overrun();
            return Ok(vec![Outcome::of(Err(Failure::Time))]);
        }
        let finished = self.start(jobs, is_cancelled)?;
        let printed = text::inert(&String::from_utf8_lossy(&finished.stderr));
        let Some(mut replies) = finished.stdout.strip_prefix(wire::READY) else {
            bail!(
                "the built program did not start ({:?}): {}",
                finished.ending,
                text::one_line(&printed, 300)
            );
        };
        if replies.ends_with(wire::STARVED) {
            bail!(
                "this computer had no memory for a run that was within its limit; close some programs and try again"
            );
        }
        let wants_restart = replies.len() > wire::RESTART.len() && replies.ends_with(wire::RESTART);
        let mut outcomes = Vec::new();
        while outcomes.len() < jobs.len()
            && let Ok(reply) = Reply::read(&mut replies)
        {
            outcomes.push(Outcome::from(reply));
        }

        let has_reason_to_end = wants_restart || outcomes.last().is_some_and(Outcome::ended_batch);
        if outcomes.is_empty() || outcomes.len() < jobs.len() && !has_reason_to_end {
            let failure = self.silent_failure(finished.ending, jobs[outcomes.len()])?;
            outcomes.push(Outcome::of(Err(failure)));
        }
        let last = outcomes.last_mut().expect("there is a reply or a failure");
        if last.result == Err(Failure::Steps) && finished.stderr_bytes > FLOOD_BYTES {
            last.result = Err(Failure::Output);
        }
        last.printed = printed;
        Ok(outcomes)
    }

    /// Why the process gave no reply to this job.
    fn silent_failure(&self, ending: Ending, job: Job) -> Result<Failure> {
        Ok(match ending {
            Ending::Done => bail!("the built program left out an answer; try again"),
            Ending::OutOfTime => Failure::Time,
            Ending::TooMuchOutput => Failure::Output,
            Ending::TooMuchMemory => Failure::Heap,
            Ending::Exited(status) => {
                // A death of the solution's own making happens again.
                let again = self.start(&[job], &AtomicBool::new(false))?;
                match platform::failure_of(status) {
                    Some(failure) if again.ending == ending && again.stdout == wire::READY => {
                        failure
                    }
                    _ => bail!(
                        "something outside the grader stopped the run ({status}), perhaps for want of memory; try again"
                    ),
                }
            }
        })
    }

    fn start(&self, jobs: &[Job], is_cancelled: &AtomicBool) -> Result<Finished> {
        let idle = || self.executable.idle.lock().expect("nothing panics while it holds the lock");
        let is_last = !self.keeps_processes || jobs.iter().any(|job| job.limits.printed_bytes > 0);
        let waiting = if is_last { None } else { idle().pop() };
        let mut process = waiting.map_or_else(|| self.new_process(), Ok)?;

        let mut batch = Vec::new();
        Batch::write(jobs, self.keeps_state, &mut batch);
        let steps = jobs.iter().map(|job| job.limits.steps).max().unwrap_or(0);
        let limits = ProcessLimits {
            to_start: TIME_TO_START,
            between_outputs: time_limit(steps),
            in_all: self.time.left(),
            // The harness holds the solution to its limits, to the byte.
            memory_bytes: u64::MAX,
            is_cancelled: &|| is_cancelled.load(Relaxed),
        };
        let finished = process.supervise(batch, is_last, limits)?;
        if finished.ending == Ending::Done {
            idle().push(process);
        }
        if !is_cancelled.load(Relaxed) {
            self.time.spend(finished.took);
            if finished.ending == Ending::OutOfTime {
                self.time.note_overrun();
            }
        }
        Ok(finished)
    }

    fn new_process(&self) -> Result<Process> {
        let folder = self.executable.folder.path();
        let program = folder.join(format!("{CRATE_NAME}{EXE_SUFFIX}"));
        let mut command = Command::new(&program);
        command.current_dir(folder).stderr(Stdio::piped());
        let Builder { toolchain, sandbox, .. } = &self.builder;
        platform::set_environment(&mut command, toolchain.shared_std());
        platform::confine_program(&mut command, *sandbox, &toolchain.sysroot, &program)?;
        Process::start(command)
    }
}

/// A limit for work that is not counted, such as sleeping. A step takes 1 to 4 ns.
fn time_limit(steps: u64) -> Duration {
    Duration::from_secs(3) + Duration::from_nanos(steps.saturating_mul(20))
}
