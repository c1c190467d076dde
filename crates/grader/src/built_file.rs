//! What every phase of marking is given.

use problems::{Exercise, Suite};
use runner::{Builder, Program, Source};

/// One file, built and ready to be marked.
#[derive(Clone, Copy)]
pub struct BuiltFile<'a, 's> {
    pub builder: &'a Builder,
    pub exercise: &'a Exercise,
    pub source: &'a Source,
    pub program: &'a Program<'a>,
    /// What is measured borrows only this, so it can outlive the program.
    pub suite: &'s Suite,
    /// This file's share of the cores, for long work such as the large cases. It changes how long
    /// marking takes, and nothing else.
    pub cores: usize,
}
