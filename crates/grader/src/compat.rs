//! What only an earlier release needs.

use anyhow::Result;
use problems::{Grid, Problem};
use runner::{Builder, Job, Sandbox};

use crate::{Course, Grader, Rubric};

pub use crate::hit_time_or_output_limit as hit_backstop;
pub use ::replay::Replay;
pub use problems::{LEAST_FRAME_BYTES, NOT_RECURSIVE, RECURSION};
pub use runner::describe_failure;

pub mod replay {
    pub use ::replay::{Recorded, Replay, Run, clue};
}

/// An input with the limits that it is marked under.
pub fn graded_job<'a>(problem: &dyn Problem, input: &'a Grid) -> Job<'a> {
    problem.job(input)
}

impl Course {
    pub fn workshop(&self, sandbox: Sandbox) -> Result<Builder> {
        self.builder(sandbox)
    }
}

impl Grader {
    /// The rubric of any exercise that has no points of its own.
    pub fn rubric(&self) -> Rubric {
        self.rubric.usual()
    }

    pub fn workshop(&self) -> &Builder {
        self.builder()
    }
}
