//! Time that several runs share.

use std::sync::atomic::{AtomicBool, AtomicI64, Ordering::Relaxed};
use std::time::Duration;

/// It has no limit until it is given one.
pub struct Allowance {
    nanos_left: AtomicI64,
    was_overrun: AtomicBool,
}

impl Default for Allowance {
    fn default() -> Allowance {
        Allowance { nanos_left: AtomicI64::new(i64::MAX), was_overrun: AtomicBool::new(false) }
    }
}

impl Allowance {
    pub fn set(&self, time: Duration) {
        self.nanos_left.store(time.as_nanos() as i64, Relaxed);
    }

    /// Whether anything was stopped by the clock, which another machine might not repeat.
    pub fn was_overrun(&self) -> bool {
        self.was_overrun.load(Relaxed)
    }

    pub fn note_overrun(&self) {
        self.was_overrun.store(true, Relaxed);
    }

    pub(crate) fn left(&self) -> Duration {
        Duration::from_nanos(self.nanos_left.load(Relaxed).max(0) as u64)
    }

    pub(crate) fn spend(&self, time: Duration) {
        self.nanos_left.fetch_sub(time.as_nanos() as i64, Relaxed);
    }
}
