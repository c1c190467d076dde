//! What a build leaves behind.

use std::sync::Mutex;

use tempfile::TempDir;

use crate::process::Process;
use crate::{CallGraph, Warning};

#[derive(Debug)]
pub struct Executable {
    /// Those that wait for another batch. They are killed before their folder is deleted.
    pub idle: Mutex<Vec<Process>>,
    /// It holds the program, and is deleted on drop.
    pub folder: TempDir,
    pub graph: CallGraph,
    pub warnings: Vec<Warning>,
    /// What the compiler said, if it refused the step counter and this program has none.
    pub refusal: Option<String>,
}
