//! Rewrites a solution, to record what it does or to mend it. It builds nothing, and runs nothing.

mod constants;
mod edits;
pub mod mender;
mod parse;
pub mod recorder;
