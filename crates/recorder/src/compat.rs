//! What only an earlier release needs.

pub use crate::Event as Step;
