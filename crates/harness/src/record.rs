//! Records a run's calls to the traced methods of `puzzles`.

use std::sync::Mutex;

use puzzles::trace::{Call, OBSERVER};
use wire::{Event, Usage};

use crate::meter::{self, Counter};

static TRACE: Mutex<Vec<Event>> = Mutex::new(Vec::new());
static TRACE_LIMIT: Counter = Counter::new(0);
static TRACED_CALLS: Counter = Counter::new(0);

pub(crate) fn start(trace_limit: u64) {
    TRACED_CALLS.set(0);
    TRACE_LIMIT.set(trace_limit);
    if trace_limit > 0 {
        OBSERVER.get_or_init(|| record);
    }
    // Reserved now, so that recording never counts against the solution's heap.
    if let Ok(mut trace) = TRACE.lock() {
        trace.reserve(trace_limit as usize);
    }
}

pub(crate) fn finish(usage: &mut Usage) -> Vec<Event> {
    usage.traced_calls = TRACED_CALLS.get();
    TRACE.try_lock().map(|mut trace| std::mem::take(&mut *trace)).unwrap_or_default()
}

fn record(call: Call, first: usize, second: usize) {
    if TRACED_CALLS.add(1) <= TRACE_LIMIT.get()
        && let Ok(mut trace) = TRACE.lock()
    {
        trace.push([call as i64, first as i64, second as i64, meter::depth() as i64]);
    }
}
