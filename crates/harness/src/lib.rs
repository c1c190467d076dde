//! The runtime that is linked into a solution: it feeds it inputs and measures each run.
//!
//! The grader embeds this source and builds it with `rustc`, without instrumentation.
//! No other crate may depend on it, for it replaces the allocator.

mod heap;
mod meter;
mod platform;
mod prints;
pub mod record;
pub mod switches;
mod watch;

use std::fs::File;
use std::io::{BufReader, Write};
use std::sync::{Mutex, OnceLock};
use std::{mem, panic, thread};

use wire::{End, Reply, Request};

use meter::Counter;
pub use prints::print;

/// Turns a grid's width and cells into a call of the solution, and its result into numbers.
pub type Adapter = fn(usize, Vec<i64>) -> Vec<i64>;

/// Room for the frame that crosses the stack limit, and for reporting it.
const SPARE_STACK: u64 = 16 << 20;
const PANIC_CHARS: usize = 400;
/// A leak is no fault, but once the runs have left this much behind, a new process takes over.
const MOST_LEAKED: u64 = 16 << 20;
/// The same for the threads that panics leave behind, where they cannot unwind.
const MOST_THREADS: u64 = 64;

static STACK_BYTES: Counter = Counter::new(0);
static THREADS: Counter = Counter::new(0);
static REQUESTS: OnceLock<Mutex<BufReader<File>>> = OnceLock::new();
static REPLIES: OnceLock<File> = OnceLock::new();
static LAST_PANIC: Mutex<String> = Mutex::new(String::new());

/// Defines the program's entry point, and leaves the name `main` free for the student.
#[macro_export]
macro_rules! gridwise_entry {
    ($adapter:expr) => {
        #[unsafe(export_name = "main")]
        extern "C" fn entry() -> i32 {
            $crate::serve($adapter)
        }
    };
}

/// Answers requests until there are no more. The one argument is the largest stack limit among
/// them.
pub fn serve(adapter: Adapter) -> ! {
    platform::die_with_the_grader();
    let Ok((requests, replies)) = platform::take_standard_streams() else { platform::exit(1) };
    REQUESTS.get_or_init(|| Mutex::new(BufReader::new(requests)));
    REPLIES.get_or_init(|| replies);
    STACK_BYTES.set(std::env::args().nth(1).and_then(|bytes| bytes.parse().ok()).unwrap_or(0));

    panic::set_hook(Box::new(move |info| {
        remember_panic(info);
        if !platform::UNWINDS {
            reply(End::Panicked, Vec::new());
            hand_over(adapter);
        }
    }));
    hand_over(adapter)
}

/// Starts a thread that answers the remaining requests, and waits for it to end the process.
fn hand_over(adapter: Adapter) -> ! {
    let threads = THREADS.add(1);
    if threads > MOST_THREADS || heap::live_bytes() > MOST_LEAKED {
        leave(wire::RESTART);
    }
    let solver = thread::Builder::new()
        .stack_size((STACK_BYTES.get() + SPARE_STACK) as usize)
        .spawn(move || {
            if threads == 1 {
                send(wire::READY);
            }
            while let Some(request) = next_request() {
                solve(adapter, request);
                if heap::live_bytes() > MOST_LEAKED {
                    leave(wire::RESTART);
                }
            }
            // Leave before any thread-local's destructor can run unmeasured.
            platform::exit(0)
        });
    let _ = solver.map(thread::JoinHandle::<()>::join);
    leave(wire::STARVED)
}

fn next_request() -> Option<Request<Vec<i64>>> {
    Request::read(&mut *REQUESTS.get()?.lock().ok()?).ok()
}

fn solve(adapter: Adapter, Request { limits, cols, cells }: Request<Vec<i64>>) {
    // A returned route may be of any length; enough is kept to show that it is too long.
    let longest_answer = cells.len() + 100;
    prints::start(limits.printed_bytes);
    watch::start();
    record::start(limits.traced_calls);
    heap::start(limits.heap_bytes);
    meter::start(limits.steps, limits.stack_bytes);
    match panic::catch_unwind(move || adapter(cols, cells)) {
        Ok(mut answer) => {
            answer.truncate(longest_answer);
            reply(End::Returned, answer);
        }
        Err(payload) => {
            mem::forget(payload); // Its destructor could be the student's code.
            reply(End::Panicked, Vec::new());
        }
    }
}

/// Ends the run from inside the solution, which cannot be resumed.
#[cold]
fn stop(end: End) -> ! {
    reply(end, Vec::new());
    platform::exit(0)
}

fn leave(last_words: &[u8]) -> ! {
    send(last_words);
    platform::exit(0)
}

fn reply(end: End, answer: Vec<i64>) {
    let mut usage = meter::finish();
    usage.peak_heap = heap::finish();
    usage.prints = prints::finish();
    watch::finish(&mut usage);
    let trace = record::finish(&mut usage);
    let panic = LAST_PANIC.try_lock().map(|mut last| mem::take(&mut *last)).unwrap_or_default();

    let mut bytes = Vec::new();
    Reply { end, usage, answer, panic, trace }.write(&mut bytes);
    send(&bytes);
}

fn send(bytes: &[u8]) {
    if REPLIES.get().is_none_or(|mut replies| replies.write_all(bytes).is_err()) {
        platform::exit(1);
    }
}

fn remember_panic(info: &panic::PanicHookInfo) {
    let (file, line) = info.location().map_or(("", 0), |at| (at.file(), at.line()));
    let message: String =
        info.payload_as_str().unwrap_or("no message").chars().take(PANIC_CHARS).collect();
    if let Ok(mut last) = LAST_PANIC.try_lock() {
        *last = format!("{file}\n{line}\n{message}");
    }
}
