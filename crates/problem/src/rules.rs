//! What every problem must say.

use fastrand::Rng;
use runner::{Glue, Job, Limits};

use crate::{Answers, Grid, InputError, Inputs, Pictures, Sizes, Suite};

const MIB: u64 = 1 << 20;

/// An input is a [`Grid`] and an answer is a list of numbers; each problem gives them meaning.
pub trait Rules {
    /// The function that the student writes.
    fn signature(&self) -> &'static str;

    /// The body of a `fn(cols: usize, cells: Vec<i64>) -> Vec<i64>` that calls it.
    fn adapter(&self) -> String;

    /// Reads every input in a file, as people type them.
    fn parse(&self, text: &str) -> Result<Inputs, InputError>;

    /// The canonical text of an input.
    fn write(&self, input: &Grid) -> String;

    /// The oracle. It uses another method than the one taught, as every student gets its source.
    fn solve(&self, input: &Grid) -> Vec<i64>;

    fn suite(&self, random: &mut Rng) -> Suite;

    /// The most steps that a run on this input may take.
    fn step_limit(&self, input: &Grid) -> u64;
}

/// All that the grader asks of a problem. Only the [`Rules`] have no defaults.
pub trait Problem: Rules + Answers + Sizes + Pictures + Sync {}

impl<T: Rules + Answers + Sizes + Pictures + Sync> Problem for T {}

impl dyn Problem + '_ {
    pub fn glue(&self) -> Glue {
        Glue { signature: self.signature(), adapter: self.adapter() }
    }

    /// An input with the limits that it is marked under.
    pub fn job<'a>(&self, input: &'a Grid) -> Job<'a> {
        let area = input.area() as u64;
        let limits = Limits {
            steps: self.step_limit(input),
            // Room to recurse through every cell, so that `technique` judges recursion, not a
            // crash.
            stack_bytes: (32 * MIB + 512 * area).min(1024 * MIB),
            // Room to list every cell's moves before a search.
            heap_bytes: (256 * MIB).max(4096 * area).min(1024 * MIB).max(512 * area),
            printed_bytes: 0,
            // Enough to have the calls counted, which a diagnosis may need.
            traced_calls: 1,
            notes_details: false,
        };
        Job { limits, cols: input.cols(), cells: input.cells(), switches: &[] }
    }

    /// Whether an input is small enough to be a good counterexample.
    pub fn is_small(&self, input: &Grid) -> bool {
        input.area() <= self.small_area()
    }
}
