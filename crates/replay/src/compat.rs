//! What only an earlier release needs.

use problems::{Case, Grid, Problem};
use runner::{Limits, Outcome};

use crate::Replay;

impl Replay {
    /// Just the calls into `puzzles`, from the outcome of a [`Replay::recording`] of `input`.
    pub fn new(
        problem: &dyn Problem,
        file: &str,
        input: &Grid,
        limits: Limits,
        outcome: &Outcome,
    ) -> Replay {
        Replay::of_calls(problem, file, &Case::new(problem, input.clone()), limits, outcome)
    }
}
