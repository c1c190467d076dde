//! Measures and limits the heap.

use std::alloc::{GlobalAlloc, Layout, System};

use crate::meter::Counter;

/// Bytes that the process holds.
static LIVE: Counter = Counter::new(0);
/// Those of them that it held as the run began.
static BEFORE: Counter = Counter::new(0);
static PEAK: Counter = Counter::new(0);
static LIMIT: Counter = Counter::new(u64::MAX);

struct Measured;

#[global_allocator]
static ALLOCATOR: Measured = Measured;

// SAFETY: every method hands its arguments to `System` unchanged.
unsafe impl GlobalAlloc for Measured {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        resize(0, layout.size());
        granted(unsafe { System.alloc(layout) })
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        resize(0, layout.size());
        granted(unsafe { System.alloc_zeroed(layout) })
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, new_size: usize) -> *mut u8 {
        resize(layout.size(), new_size);
        granted(unsafe { System.realloc(block, layout, new_size) })
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        resize(layout.size(), 0);
        unsafe { System.dealloc(block, layout) }
    }
}

pub fn start(limit: u64) {
    BEFORE.set(LIVE.get());
    PEAK.set(0);
    LIMIT.set(limit);
}

/// Lifts the limit and gives the peak.
pub fn finish() -> u64 {
    LIMIT.set(u64::MAX);
    PEAK.get()
}

/// Between runs, this is what the solution has leaked.
pub fn live_bytes() -> u64 {
    LIVE.get()
}

/// For work that overwrites the statics.
pub fn keeping_count(work: impl FnOnce()) {
    let live = LIVE.get();
    work();
    LIVE.set(live);
}

fn granted(block: *mut u8) -> *mut u8 {
    if block.is_null() {
        crate::leave(wire::STARVED);
    }
    block
}

fn resize(old_size: usize, new_size: usize) {
    let live = LIVE.add((new_size as u64).wrapping_sub(old_size as u64));
    let added = live.saturating_sub(BEFORE.get());
    if added > PEAK.get() {
        PEAK.set(added);
        if added > LIMIT.get() {
            crate::stop(wire::End::OutOfHeap);
        }
    }
}
