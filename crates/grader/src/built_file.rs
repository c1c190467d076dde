//! What every phase of marking is given.

use problem::{Exercise, Suite};
use runner::{Program, Source};

use crate::Builds;

/// One file, built and ready to be marked.
#[derive(Clone, Copy)]
pub struct BuiltFile<'a, 's> {
    pub builds: &'a Builds<'a>,
    pub exercise: &'a Exercise,
    /// The student's own, or a mended copy.
    pub source: &'a Source,
    /// What the student started from.
    pub template: &'a str,
    pub program: &'a Program,
    /// What is measured borrows only this, so it can outlive the program.
    pub suite: &'s Suite,
    /// This file's share of the cores, for long work such as the large cases. It changes how long
    /// marking takes, and nothing else.
    pub cores: usize,
}
