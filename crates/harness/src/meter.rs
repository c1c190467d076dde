//! Counts steps and measures the stack.

use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Instant;

use wire::{End, Usage};

/// A number that only the solving thread touches, so it needs no atomic addition.
pub struct Counter(AtomicU64);

impl Counter {
    pub const fn new(value: u64) -> Counter {
        Counter(AtomicU64::new(value))
    }

    pub fn get(&self) -> u64 {
        self.0.load(Relaxed)
    }

    pub fn set(&self, value: u64) {
        self.0.store(value, Relaxed);
    }

    pub fn add(&self, amount: u64) -> u64 {
        let sum = self.get().wrapping_add(amount);
        self.set(sum);
        sum
    }
}

static STEPS: Counter = Counter::new(0);
static STEP_LIMIT: Counter = Counter::new(u64::MAX);
/// Zero between runs, which makes every depth zero.
static STACK_BASE: Counter = Counter::new(0);
static STACK_LIMIT: Counter = Counter::new(u64::MAX);
static DEPTH_SUM: Counter = Counter::new(0);
static PEAK_DEPTH: Counter = Counter::new(0);
static STARTED: Mutex<Option<Instant>> = Mutex::new(None);

/// LLVM inserts a call to this in each basic block of the solution.
#[unsafe(no_mangle)]
extern "C" fn __sanitizer_cov_trace_pc() {
    let depth = depth();
    DEPTH_SUM.add(depth);
    if STEPS.add(1) > STEP_LIMIT.get() {
        crate::stop(End::OutOfSteps);
    }
    if depth > PEAK_DEPTH.get() {
        PEAK_DEPTH.set(depth);
        if depth > STACK_LIMIT.get() {
            crate::stop(End::OutOfStack);
        }
    }
}

/// Inlined so that depths count from the caller's frame.
#[inline(always)]
pub fn start(step_limit: u64, stack_limit: u64) {
    for counter in [&STEPS, &DEPTH_SUM, &PEAK_DEPTH] {
        counter.set(0);
    }
    STEP_LIMIT.set(step_limit);
    STACK_LIMIT.set(stack_limit);
    STACK_BASE.set(stack_position());
    if let Ok(mut started) = STARTED.lock() {
        *started = Some(Instant::now());
    }
}

pub fn finish() -> Usage {
    let elapsed = STARTED.lock().ok().and_then(|started| started.map(|at| at.elapsed()));
    STEP_LIMIT.set(u64::MAX);
    STACK_BASE.set(0);
    Usage {
        steps: STEPS.get(),
        peak_stack: PEAK_DEPTH.get(),
        mean_stack: DEPTH_SUM.get() / STEPS.get().max(1),
        nanos: elapsed.unwrap_or_default().as_nanos() as u64,
        ..Usage::default()
    }
}

/// Runs `work` and then forgets the steps and stack that it used.
pub fn uncounted(work: impl FnOnce()) {
    let before = [&STEPS, &DEPTH_SUM, &PEAK_DEPTH].map(|counter| (counter, counter.get()));
    work();
    for (counter, value) in before {
        counter.set(value);
    }
}

/// The bytes of stack that the solution is using.
#[inline(always)]
pub fn depth() -> u64 {
    STACK_BASE.get().saturating_sub(stack_position())
}

#[inline(always)]
fn stack_position() -> u64 {
    let local = std::mem::MaybeUninit::<u8>::uninit();
    local.as_ptr().addr() as u64
}
