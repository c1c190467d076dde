//! Runs a child process to its end, within limits on its time and output.

use std::io::{Read, Write};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, RecvTimeoutError, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};

use crate::platform;

const TICK: Duration = Duration::from_millis(100);
/// How soon a child is killed when it is no longer needed.
const POLL: Duration = Duration::from_millis(5);
const OUTPUT_LIMIT: usize = 128 << 20;
const KEPT_STDERR: usize = 64 << 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Exited(ExitStatus),
    OutOfTime,
    TooMuchOutput,
    TooMuchMemory,
}

/// What a child may take. Time spent waiting for a processor does not count, where the system
/// tells it.
#[derive(Clone, Copy)]
pub struct ProcessLimits<'a> {
    /// Until it first writes to standard output.
    pub to_start: Duration,
    pub between_outputs: Duration,
    /// From that first output.
    pub in_all: Duration,
    pub memory_bytes: u64,
    /// Once this is so, the child is out of time.
    pub is_cancelled: &'a dyn Fn() -> bool,
}

pub struct Finished {
    pub ending: Ending,
    pub stdout: Vec<u8>,
    /// Its beginning, if the command pipes it.
    pub stderr: Vec<u8>,
    /// All that it wrote there, kept or not.
    pub stderr_bytes: usize,
    /// From its first output.
    pub took: Duration,
}

enum Written {
    Stdout(Vec<u8>),
    Stderr(Vec<u8>),
}

/// Feeds `input` to the command, and kills it if it passes a limit.
pub fn supervise(command: &mut Command, input: Vec<u8>, limits: ProcessLimits) -> Result<Finished> {
    let mut child = platform::spawn(command.stdin(Stdio::piped()).stdout(Stdio::piped()))
        .with_context(|| format!("cannot start {}", command.get_program().display()))?;
    let output_limit = OUTPUT_LIMIT + input.len();
    if let Some(mut stdin) = child.stdin.take()
        && !input.is_empty()
    {
        // The child may stop before it has read everything, which is no error here.
        thread::spawn(move || stdin.write_all(&input));
    }
    let (sender, outputs) = mpsc::sync_channel(16);
    forward(child.stdout.take(), Written::Stdout, sender.clone());
    forward(child.stderr.take(), Written::Stderr, sender);

    let (mut stdout, mut stderr, mut stderr_bytes) = (Vec::new(), Vec::new(), 0);
    let mut clock = Clock::start();
    let (mut first_output, mut last_output) = (None, Duration::ZERO);
    let ending = loop {
        match outputs.recv_timeout(POLL) {
            Ok(Written::Stdout(bytes)) => {
                stdout.extend(bytes);
                last_output = clock.now();
                first_output.get_or_insert(last_output);
            }
            Ok(Written::Stderr(bytes)) => {
                stderr_bytes += bytes.len();
                stderr.extend_from_slice(&bytes[..bytes.len().min(KEPT_STDERR - stderr.len())]);
            }
            Err(RecvTimeoutError::Timeout) => {}
            // A child can close its pipes and live on, so it is never waited for blindly.
            Err(RecvTimeoutError::Disconnected) => match child.try_wait()? {
                Some(status) => break Ending::Exited(status),
                None => thread::sleep(Duration::from_micros(50)),
            },
        }
        if stdout.len() + stderr_bytes > output_limit {
            break Ending::TooMuchOutput;
        }
        if (limits.is_cancelled)() {
            break Ending::OutOfTime;
        }
        if clock.ticks(&child) {
            let deadline = match first_output {
                None => limits.to_start,
                Some(first) => {
                    (last_output + limits.between_outputs).min(first.saturating_add(limits.in_all))
                }
            };
            if clock.now() > deadline {
                break Ending::OutOfTime;
            } else if platform::resident_bytes(&child) > limits.memory_bytes {
                break Ending::TooMuchMemory;
            }
        }
    };
    if !matches!(ending, Ending::Exited(_)) {
        platform::kill(&mut child);
        child.wait()?;
    }
    let took = first_output.map_or(Duration::ZERO, |first| clock.now().saturating_sub(first));
    Ok(Finished { ending, stdout, stderr, stderr_bytes, took })
}

/// The time that a child has had.
struct Clock {
    last_tick: Instant,
    until_last_tick: Duration,
    queued: Duration,
}

impl Clock {
    fn start() -> Clock {
        Clock { last_tick: Instant::now(), until_last_tick: Duration::ZERO, queued: Duration::ZERO }
    }

    /// No gap counts for more than a tick, so a suspended machine costs the child nothing.
    fn now(&self) -> Duration {
        (self.until_last_tick + self.last_tick.elapsed().min(TICK)).saturating_sub(self.queued)
    }

    /// Whether a tick has passed. Asking the system more often would slow short runs.
    fn ticks(&mut self, child: &Child) -> bool {
        let is_due = self.last_tick.elapsed() >= TICK;
        if is_due {
            self.last_tick = Instant::now();
            self.until_last_tick += TICK;
            self.queued = self.queued.max(platform::time_queued(child));
        }
        is_due
    }
}

fn forward(
    pipe: Option<impl Read + Send + 'static>,
    kind: fn(Vec<u8>) -> Written,
    sender: SyncSender<Written>,
) {
    let Some(mut pipe) = pipe else { return };
    thread::spawn(move || {
        let mut buffer = vec![0; 64 << 10];
        while let Ok(length @ 1..) = pipe.read(&mut buffer)
            && sender.send(kind(buffer[..length].to_vec())).is_ok()
        {}
    });
}
