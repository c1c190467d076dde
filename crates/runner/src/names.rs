//! The names of things in a build.

pub const CRATE_NAME: &str = "submission";
/// The source's name while it is built. Messages get its label in place of this.
pub const FILE_NAME: &str = "gridwise-submission.rs";
/// The linker that cargo was set up with, if any, as `build.rs` found it.
pub const LINKER: Option<&str> = option_env!("GRIDWISE_LINKER");
