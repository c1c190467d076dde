//! Records calls: to the traced methods of `puzzles`, and to functions that the grader watches.

use std::sync::Mutex;

use puzzles::trace::{Call, OBSERVER};
use wire::{Event, Usage};

use crate::meter::{self, Counter};

static TRACE: Mutex<Vec<Event>> = Mutex::new(Vec::new());
static TRACE_LIMIT: Counter = Counter::new(0);
static TRACED_CALLS: Counter = Counter::new(0);
/// Each watched function's address, and how many calls of it are open.
static OPEN_CALLS: Mutex<Vec<(usize, u64)>> = Mutex::new(Vec::new());
static NESTING: Counter = Counter::new(0);
static TALLIED_CALLS: Counter = Counter::new(0);

pub fn start(trace_limit: u64) {
    for counter in [&TRACED_CALLS, &NESTING, &TALLIED_CALLS] {
        counter.set(0);
    }
    TRACE_LIMIT.set(trace_limit);
    if trace_limit > 0 {
        OBSERVER.get_or_init(|| record);
    }
    // Reserved now, so that recording never counts against the solution's heap.
    if let (Ok(mut trace), Ok(mut open)) = (TRACE.lock(), OPEN_CALLS.lock()) {
        trace.reserve(trace_limit as usize);
        open.clear();
    }
}

pub fn finish(usage: &mut Usage) -> Vec<Event> {
    usage.traced_calls = TRACED_CALLS.get();
    usage.nesting = NESTING.get();
    usage.tallied_calls = TALLIED_CALLS.get();
    TRACE.try_lock().map(|mut trace| std::mem::take(&mut *trace)).unwrap_or_default()
}

fn record(call: Call, first: usize, second: usize) {
    if TRACED_CALLS.add(1) <= TRACE_LIMIT.get()
        && let Ok(mut trace) = TRACE.lock()
    {
        trace.push([call as i64, first as i64, second as i64, meter::depth() as i64]);
    }
}

/// LLVM calls this as a watched function starts.
#[unsafe(no_mangle)]
extern "C" fn __cyg_profile_func_enter(function: usize, _caller: usize) {
    count_open_calls(function, 1);
}

/// LLVM calls this as a watched function returns.
#[unsafe(no_mangle)]
extern "C" fn __cyg_profile_func_exit(function: usize, _caller: usize) {
    count_open_calls(function, -1);
}

/// LLVM calls this as a tallied function starts.
#[unsafe(no_mangle)]
extern "C" fn __cyg_profile_func_enter_bare() {
    TALLIED_CALLS.add(1);
}

fn count_open_calls(function: usize, change: i64) {
    let Ok(mut open) = OPEN_CALLS.lock() else { return };
    let index = open.iter().position(|&(address, _)| address == function).unwrap_or_else(|| {
        open.push((function, 0));
        open.len() - 1
    });
    let calls = &mut open[index].1;
    *calls = calls.saturating_add_signed(change);
    NESTING.set(NESTING.get().max(*calls));
}
