//! Measures and limits the heap.

use std::alloc::{GlobalAlloc, Layout, System};

use crate::meter::Counter;

/// Bytes allocated since the run began. It goes below zero when the input is freed.
static LIVE: Counter = Counter::new(0);
static PEAK: Counter = Counter::new(0);
static LIMIT: Counter = Counter::new(u64::MAX);

struct Measured;

#[global_allocator]
static ALLOCATOR: Measured = Measured;

// SAFETY: every method hands its arguments to `System` unchanged.
unsafe impl GlobalAlloc for Measured {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        resize(0, layout.size());
        unsafe { System.alloc(layout) }
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        resize(0, layout.size());
        unsafe { System.alloc_zeroed(layout) }
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, new_size: usize) -> *mut u8 {
        resize(layout.size(), new_size);
        unsafe { System.realloc(block, layout, new_size) }
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        resize(layout.size(), 0);
        unsafe { System.dealloc(block, layout) }
    }
}

pub fn start(limit: u64) {
    LIVE.set(0);
    PEAK.set(0);
    LIMIT.set(limit);
}

/// Lifts the limit and gives the peak.
pub fn finish() -> u64 {
    LIMIT.set(u64::MAX);
    PEAK.get()
}

fn resize(old_size: usize, new_size: usize) {
    let live = LIVE.add((new_size as u64).wrapping_sub(old_size as u64));
    if live.cast_signed() > PEAK.get().cast_signed() {
        PEAK.set(live);
        if live > LIMIT.get() {
            crate::stop(wire::End::OutOfHeap);
        }
    }
}
