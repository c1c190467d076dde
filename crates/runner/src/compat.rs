//! What only an earlier release needs.

pub use wire::Event;

pub use crate::Builder as Workshop;
