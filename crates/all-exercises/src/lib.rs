//! `cargo test` stops at the first exercise that fails, and one that is not written yet always
//! fails. So when this crate is built beside the exercises, it turns on a feature of `puzzles` that
//! ignores the examples of each exercise that still has a `todo!()`.
//!
//! `cargo test -p EXERCISE` does not build this crate, and so runs the examples in any case.
