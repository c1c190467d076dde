//! Lets the grader watch which cells a solution looks at.
//!
//! The watched methods are never inlined, so watching adds no counted step to their caller.

use std::sync::OnceLock;

/// A method whose calls are recorded.
#[derive(Clone, Copy, Debug)]
pub enum Call {
    Weight,
    IsBlocked,
    Right,
    Up,
}

/// The names of the [`Call`]s, by discriminant.
pub const CALL_NAMES: [&str; 4] = ["weight", "is_blocked", "right", "up"];

/// Told of each call and its two coordinates.
pub static OBSERVER: OnceLock<fn(Call, usize, usize)> = OnceLock::new();

pub(crate) fn record(call: Call, first: usize, second: usize) {
    if let Some(observe) = OBSERVER.get() {
        observe(call, first, second);
    }
}
