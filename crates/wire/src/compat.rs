//! What only an earlier release needs.

pub use crate::TracedCall as Event;
