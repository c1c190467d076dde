//! What only an earlier release needs.

use anyhow::{Context, Result};
use problems::EXERCISES;
use runner::Builder;

use crate::{Comparison, Sources, contest_of};

impl Comparison {
    /// As [`Comparison::of`] for the course's first contest, but without marks.
    pub fn measure(
        builder: &Builder,
        sources: Sources,
        progress: impl Fn(usize, usize) + Sync,
    ) -> Result<Result<Comparison, String>> {
        let contest = EXERCISES.iter().find_map(|exercise| contest_of(exercise));
        let contest = contest.context("no problem has solutions to compare")?;
        Comparison::run(contest, builder, sources, |_, _| None, progress)
    }
}
