//! Runs a child process to its end, within limits on its time and output.

use std::io::{Read, Write};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, RecvTimeoutError, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};

use crate::platform;

const TICK: Duration = Duration::from_millis(100);
const OUTPUT_LIMIT: usize = 128 << 20;
const KEPT_STDERR: usize = 64 << 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Exited(ExitStatus),
    OutOfTime,
    TooMuchOutput,
}

pub struct Finished {
    pub ending: Ending,
    pub stdout: Vec<u8>,
    /// Its beginning, if the command pipes it.
    pub stderr: Vec<u8>,
}

enum Output {
    Stdout(Vec<u8>),
    Stderr(Vec<u8>),
}

/// Feeds `input` to the command, and kills it if it writes nothing to standard output for
/// `patience`. Time spent waiting for a processor does not count, where the system tells it.
pub fn supervise(command: &mut Command, input: Vec<u8>, patience: Duration) -> Result<Finished> {
    let mut child = command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .with_context(|| format!("cannot start {}", command.get_program().display()))?;
    let output_limit = OUTPUT_LIMIT + input.len();
    if let Some(mut stdin) = child.stdin.take().filter(|_| !input.is_empty()) {
        // The child may stop before it has read everything, which is no error here.
        thread::spawn(move || stdin.write_all(&input));
    }
    let (sender, outputs) = mpsc::sync_channel(16);
    forward(child.stdout.take(), Output::Stdout, sender.clone());
    forward(child.stderr.take(), Output::Stderr, sender);

    let (mut stdout, mut stderr, mut output_bytes) = (Vec::new(), Vec::new(), 0);
    let mut silence = Silence::default();
    let ending = loop {
        match outputs.recv_timeout(TICK) {
            Ok(Output::Stdout(bytes)) => {
                output_bytes += bytes.len();
                stdout.extend(bytes);
                silence = Silence::default();
            }
            Ok(Output::Stderr(bytes)) => {
                output_bytes += bytes.len();
                stderr.extend_from_slice(&bytes[..bytes.len().min(KEPT_STDERR - stderr.len())]);
            }
            Err(RecvTimeoutError::Timeout) => {}
            // A child can close its pipes and live on, so it is never waited for blindly.
            Err(RecvTimeoutError::Disconnected) => match child.try_wait()? {
                Some(status) => {
                    return Ok(Finished { ending: Ending::Exited(status), stdout, stderr });
                }
                None => thread::sleep(Duration::from_micros(50)),
            },
        }
        if output_bytes > output_limit {
            break Ending::TooMuchOutput;
        } else if silence.length(&child) > patience {
            break Ending::OutOfTime;
        }
    };
    platform::kill(&mut child);
    child.wait()?;
    Ok(Finished { ending, stdout, stderr })
}

/// The time since the child last made progress.
#[derive(Default)]
struct Silence {
    last_tick: Option<Instant>,
    ticks: u32,
    queued_at_start: Option<Duration>,
}

impl Silence {
    /// Counts ticks, not the clock, so that a suspended machine costs one tick.
    fn length(&mut self, child: &Child) -> Duration {
        if self.last_tick.get_or_insert_with(Instant::now).elapsed() < TICK {
            return Duration::ZERO;
        }
        self.last_tick = Some(Instant::now());
        self.ticks += 1;
        let queued = platform::time_queued(child);
        (TICK * self.ticks)
            .saturating_sub(queued.saturating_sub(*self.queued_at_start.get_or_insert(queued)))
    }
}

fn forward(
    pipe: Option<impl Read + Send + 'static>,
    kind: fn(Vec<u8>) -> Output,
    sender: SyncSender<Output>,
) {
    let Some(mut pipe) = pipe else { return };
    thread::spawn(move || {
        let mut buffer = vec![0; 64 << 10];
        while let Ok(length @ 1..) = pipe.read(&mut buffer)
            && sender.send(kind(buffer[..length].to_vec())).is_ok()
        {}
    });
}
