//! What a build leaves behind.

use tempfile::TempDir;

use crate::{CallGraph, Warning};

#[derive(Debug)]
pub struct Executable {
    /// It holds the program, and is deleted on drop.
    pub folder: TempDir,
    pub graph: CallGraph,
    pub warnings: Vec<Warning>,
    /// What the compiler said, if it refused the step counter and this program has none.
    pub refusal: Option<String>,
}
