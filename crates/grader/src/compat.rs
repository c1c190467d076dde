//! Names that an earlier release exported from this crate. They are defined elsewhere now.

pub use ::replay::Replay;
pub use problems::{LEAST_FRAME_BYTES, NOT_RECURSIVE, RECURSION};
pub use runner::describe_failure;

pub mod replay {
    pub use ::replay::{Recorded, Replay, Run, clue};
}
