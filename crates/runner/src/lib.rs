//! Compiles one file against the harness and runs it, measured and, if asked, confined.
//!
//! An `Err` from this crate is the grader's fault. What a solution does wrong is a value:
//! a [`Rejection`], or an [`Outcome`] with a [`Failure`].

mod allowance;
mod attributes;
mod builder;
mod call_graph;
mod compile;
mod describe;
mod diagnostics;
mod executable;
mod glue;
mod harmless;
mod mode;
mod names;
mod nesting;
mod outcome;
mod platform;
mod process;
mod program;
mod rejection;
mod rules;
mod rustc;
mod source;
mod tips;
mod tokens;
mod toolchain;

pub use allowance::Allowance;
pub use builder::Builder;
pub use call_graph::{CallGraph, Function};
pub use describe::{TIME_FOR_A_FILE, describe_failure};
pub use diagnostics::Warning;
pub use glue::Glue;
pub use mode::Mode;
pub use outcome::{Failure, Outcome};
pub use platform::{Sandbox, check_sandbox, create_file_like};
pub use program::Program;
pub use rejection::{ErrorLines, Rejection};
pub use source::{Source, digest};
pub use tokens::closing_bracket;
pub use wire::{Job, Limits, TracedCall, Usage};
