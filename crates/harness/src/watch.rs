//! Counts calls to the functions that the grader watches.

use std::sync::Mutex;

use wire::Usage;

use crate::meter::Counter;

/// Each watched function's address, and how many calls of it are open.
static OPEN_CALLS: Mutex<Vec<(usize, u64)>> = Mutex::new(Vec::new());
static NESTING: Counter = Counter::new(0);
static TALLIED_CALLS: Counter = Counter::new(0);

pub fn start() {
    NESTING.set(0);
    TALLIED_CALLS.set(0);
    if let Ok(mut open) = OPEN_CALLS.lock() {
        open.clear();
    }
}

pub fn finish(usage: &mut Usage) {
    usage.nesting = NESTING.get();
    usage.tallied_calls = TALLIED_CALLS.get();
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
