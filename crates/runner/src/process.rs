//! Runs a child process, within limits on its time and output.

use std::io::{self, Read, Write};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::LazyLock;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender, SyncSender};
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
    /// It has answered its batch, and waits for another.
    Done,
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

/// A child, which is killed when this is dropped.
#[derive(Debug)]
pub struct Process {
    child: Child,
    inputs: Sender<Vec<u8>>,
    outputs: Receiver<Written>,
}

impl Process {
    pub fn start(mut command: Command) -> Result<Process> {
        command.stdin(Stdio::piped()).stdout(Stdio::piped());
        let name = command.get_program().display().to_string();
        let mut child = spawn(command).with_context(|| format!("cannot start {name}"))?;

        let (inputs, to_write) = mpsc::channel::<Vec<u8>>();
        let mut stdin = child.stdin.take().expect("it is piped");
        // The child may stop before it has read everything, which is no error here.
        thread::spawn(move || to_write.iter().try_for_each(|input| stdin.write_all(&input)));
        let (sender, outputs) = mpsc::sync_channel(16);
        forward(child.stdout.take(), Written::Stdout, sender.clone());
        forward(child.stderr.take(), Written::Stderr, sender);
        Ok(Process { child, inputs, outputs })
    }

    /// Gives the child some input, and waits until it is done, ends or passes a limit. After its
    /// last input it ends by itself, and only then is all that it printed known.
    pub fn supervise(
        &mut self,
        input: Vec<u8>,
        is_last: bool,
        limits: ProcessLimits,
    ) -> Result<Finished> {
        let output_limit = OUTPUT_LIMIT + input.len();
        let _ = self.inputs.send(input);
        if is_last {
            self.inputs = mpsc::channel().0; // This closes its standard input.
        }

        let (mut stdout, mut stderr, mut stderr_bytes) = (Vec::new(), Vec::new(), 0);
        let mut clock = Clock::start();
        let (mut first_output, mut last_output) = (None, Duration::ZERO);
        let ending = loop {
            match self.outputs.recv_timeout(POLL) {
                Ok(Written::Stdout(bytes)) => {
                    stdout.extend_from_slice(&bytes);
                    last_output = clock.now();
                    first_output.get_or_insert(last_output);
                    if !is_last && stdout.ends_with(wire::DONE) {
                        break Ending::Done;
                    }
                }
                Ok(Written::Stderr(bytes)) => {
                    stderr_bytes += bytes.len();
                    stderr.extend_from_slice(&bytes[..bytes.len().min(KEPT_STDERR - stderr.len())]);
                }
                Err(RecvTimeoutError::Timeout) => {}
                // A child can close its pipes and live on, so it is never waited for blindly.
                Err(RecvTimeoutError::Disconnected) => match self.child.try_wait()? {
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
            if clock.ticks(&self.child) {
                let deadline = match first_output {
                    None => limits.to_start,
                    Some(first) => (last_output + limits.between_outputs)
                        .min(first.saturating_add(limits.in_all)),
                };
                if clock.now() > deadline {
                    break Ending::OutOfTime;
                } else if platform::resident_bytes(&self.child) > limits.memory_bytes {
                    break Ending::TooMuchMemory;
                }
            }
        };
        let took = first_output.map_or(Duration::ZERO, |first| clock.now().saturating_sub(first));
        Ok(Finished { ending, stdout, stderr, stderr_bytes, took })
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        if let Ok(None) = self.child.try_wait() {
            platform::kill(&mut self.child);
            let _ = self.child.wait();
        }
    }
}

/// One thread starts every child. On Linux, a child dies with the thread that started it. And on
/// macOS, one that starts beside another can inherit its pipes.
fn spawn(command: Command) -> io::Result<Child> {
    type Order = (Command, Sender<io::Result<Child>>);
    static STARTER: LazyLock<Sender<Order>> = LazyLock::new(|| {
        let (sender, orders) = mpsc::channel::<Order>();
        thread::spawn(move || {
            for (mut command, answer) in orders {
                let _ = answer.send(command.spawn());
            }
        });
        sender
    });
    let (sender, answer) = mpsc::channel();
    STARTER.send((command, sender)).map_err(|_| io::ErrorKind::BrokenPipe)?;
    answer.recv().map_err(|_| io::ErrorKind::BrokenPipe)?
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
