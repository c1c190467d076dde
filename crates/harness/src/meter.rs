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

/// The depth is sampled once in so many steps. It is prime, so that it falls in with no loop.
const SAMPLE_STEPS: u64 = 61;

/// The steps there will have been at the next sample.
static STEPS_AT_SAMPLE: Counter = Counter::new(0);
static UNTIL_SAMPLE: Counter = Counter::new(u64::MAX);
static STEP_LIMIT: Counter = Counter::new(u64::MAX);
/// Zero between runs, which makes every depth zero.
static STACK_BASE: Counter = Counter::new(0);
/// The deepest position so far. The stack grows downwards.
static STACK_LOW: Counter = Counter::new(0);
static STACK_LIMIT: Counter = Counter::new(u64::MAX);
static DEPTH_SUM: Counter = Counter::new(0);
static STARTED: Mutex<Option<Instant>> = Mutex::new(None);

/// LLVM inserts a call to this in each basic block of the solution, so it does next to nothing.
#[unsafe(no_mangle)]
extern "C" fn __sanitizer_cov_trace_pc() {
    let (left, position) = (UNTIL_SAMPLE.get().wrapping_sub(1), stack_position());
    UNTIL_SAMPLE.set(left);
    if left == 0 || position < STACK_LOW.get() {
        take_stock(position);
    }
}

#[cold]
#[inline(never)]
extern "C" fn take_stock(position: u64) {
    let depth = STACK_BASE.get().saturating_sub(position);
    STACK_LOW.set(STACK_LOW.get().min(position));
    if depth > STACK_LIMIT.get() {
        crate::stop(End::OutOfStack);
    }
    if UNTIL_SAMPLE.get() == 0 {
        if steps() > STEP_LIMIT.get() {
            crate::stop(End::OutOfSteps);
        }
        DEPTH_SUM.add(depth);
        plan_next_sample();
    }
}

/// It comes early if the step after the limit does.
fn plan_next_sample() {
    let interval = SAMPLE_STEPS.min((STEP_LIMIT.get() - STEPS_AT_SAMPLE.get()).saturating_add(1));
    STEPS_AT_SAMPLE.add(interval);
    UNTIL_SAMPLE.set(interval);
}

fn steps() -> u64 {
    STEPS_AT_SAMPLE.get().wrapping_sub(UNTIL_SAMPLE.get())
}

pub fn is_past_half_its_steps() -> bool {
    steps() > STEP_LIMIT.get() / 2
}

/// Inlined so that depths count from the caller's frame.
#[inline(always)]
pub fn start(step_limit: u64, stack_limit: u64) {
    STEPS_AT_SAMPLE.set(0);
    DEPTH_SUM.set(0);
    STEP_LIMIT.set(step_limit);
    plan_next_sample();
    STACK_LIMIT.set(stack_limit);
    STACK_BASE.set(stack_position());
    STACK_LOW.set(STACK_BASE.get());
    if let Ok(mut started) = STARTED.lock() {
        *started = Some(Instant::now());
    }
}

pub fn finish() -> Usage {
    let elapsed = STARTED.lock().ok().and_then(|started| started.map(|at| at.elapsed()));
    let usage = Usage {
        steps: steps(),
        peak_stack: STACK_BASE.get() - STACK_LOW.get(),
        mean_stack: DEPTH_SUM.get() / (steps() / SAMPLE_STEPS).max(1),
        nanos: elapsed.unwrap_or_default().as_nanos() as u64,
        ..Usage::default()
    };
    UNTIL_SAMPLE.set(u64::MAX);
    STACK_BASE.set(0);
    STACK_LOW.set(0);
    usage
}

/// Runs `work` and then forgets the steps and stack that it used.
pub fn uncounted(work: impl FnOnce()) {
    let before = [&STEPS_AT_SAMPLE, &UNTIL_SAMPLE, &DEPTH_SUM, &STACK_LOW]
        .map(|counter| (counter, counter.get()));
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
