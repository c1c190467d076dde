//! The runtime that is linked into a solution: it feeds it inputs and measures each run.
//!
//! The grader embeds this source and builds it with `rustc`, without instrumentation.
//! No other crate may depend on it, for it replaces the allocator.

mod afresh;
mod heap;
mod meter;
mod platform;
mod prints;
pub mod record;
pub mod switches;
mod watch;

use std::collections::VecDeque;
use std::fs::File;
use std::io::{BufReader, Write};
use std::sync::{Mutex, OnceLock};
use std::{mem, panic};

use wire::{Batch, End, Panic, Reply, Request};

use afresh::Snapshot;
use meter::Counter;
pub use prints::print;
pub use wire::Flat;

/// Turns a grid's width and cells into a call of the solution, and its result into numbers.
pub type Adapter = fn(usize, Vec<i64>) -> Vec<i64>;

/// Room for the frame that crosses the stack limit, and for reporting it.
const SPARE_STACK: u64 = 16 << 20;
const PANIC_CHARS: usize = 400;
/// A leak is no fault, but once the runs have left this much behind, a new process takes over.
const MOST_LEAKED: u64 = 64 << 20;

static REPLIES: OnceLock<File> = OnceLock::new();
static LAST_PANIC: Mutex<Option<Panic>> = Mutex::new(None);
/// It is 1 once a run has been stopped at a limit.
static IS_STOPPED: Counter = Counter::new(0);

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

/// Answers batches until there are no more.
pub fn serve(adapter: Adapter) -> ! {
    platform::die_with_the_grader();
    let Ok((requests, replies)) = platform::take_standard_streams() else { platform::exit(1) };
    REPLIES.get_or_init(|| replies);
    panic::set_hook(Box::new(|info| {
        remember_panic(info);
        if !platform::UNWINDS {
            reply(End::Panicked, Vec::new());
            afresh::end_thread();
        }
    }));

    // These live outside the statics, which the snapshot puts back.
    let mut requests = BufReader::new(requests);
    let waiting: &Mutex<VecDeque<Request>> = Box::leak(Box::default());
    let snapshot = Snapshot::take();
    let is_waiting = || waiting.lock().is_ok_and(|waiting| !waiting.is_empty());
    let mut threads = 0;
    while let Ok(Batch { keeps_each_apart, requests }) = Batch::read(&mut requests) {
        let stack = requests.iter().map(|request| request.limits.stack_bytes).max().unwrap_or(0);
        let most_live = heap::live_bytes() + MOST_LEAKED;
        *waiting.lock().expect("nothing panics while it holds the lock") = requests.into();
        let work = move || {
            while let Some(request) =
                waiting.lock().ok().and_then(|mut waiting| waiting.pop_front())
            {
                solve(adapter, request);
                if keeps_each_apart || heap::live_bytes() > most_live {
                    break;
                }
            }
        };

        send(wire::READY);
        let mut is_stopped = false;
        while is_waiting() && !is_stopped {
            if afresh::run_thread(stack + SPARE_STACK, work).is_err() {
                leave(wire::STARVED);
            }
            is_stopped = IS_STOPPED.get() == 1;
            threads += 1;
            let is_worn_out = threads == afresh::MOST_THREADS || heap::live_bytes() > most_live;
            match &snapshot {
                Some(snapshot) if !is_worn_out => heap::keeping_count(|| snapshot.restore()),
                // After a panic that could not unwind, a new thread is all that is needed.
                None if !is_worn_out && !keeps_each_apart && !is_stopped && is_waiting() => {}
                _ => leave(wire::RESTART),
            }
        }
        waiting.lock().expect("nothing panics while it holds the lock").clear();
        if heap::live_bytes() > MOST_LEAKED {
            leave(wire::RESTART);
        }
        send(wire::DONE);
    }
    platform::exit(0)
}

fn solve(adapter: Adapter, Request { limits, cols, cells, switches }: Request) {
    switches::start(switches, cells.len());
    // A returned route may be of any length; enough is kept to show that it is too long.
    let longest_answer = cells.len() + 100;
    prints::start(limits.printed_bytes);
    watch::start();
    record::start(limits.traced_calls, limits.notes_details);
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
    IS_STOPPED.set(1);
    afresh::end_thread()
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
    let (trace, notes) = record::finish(&mut usage);
    let panic = LAST_PANIC.try_lock().ok().and_then(|mut last| last.take()).unwrap_or_default();

    let mut bytes = Vec::new();
    Reply { end, usage, answer, panic, trace, notes }.write(&mut bytes);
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
        *last = Some(Panic { file: file.to_owned(), line, message });
    }
}
