//! Finds a slip by mending it.
//!
//! The crate `mender` lists a file's small changes. `sieve.rs` tries them on a few cases, which
//! `goal.rs` picks. `proof.rs` then makes the best in a copy of the file, and measures that.

mod goal;
mod proof;
mod sieve;

use std::cmp::Reverse;

use anyhow::Result;
use mender::Candidate;
use problems::Trial;
use runner::Failure;

use crate::attempt::Attempt;
use crate::measure::Measures;
use crate::measure::trials::hit_backstop;
use crate::{Rubric, score};
pub use goal::Fault;
use goal::Goal;
pub use proof::Slip;
use proof::{MUCH_SLOWER, Proof, prove};
use sieve::{Sieve, Survivor};

/// Candidates are tried so many at a time, the likeliest first.
const BATCH: usize = 400;
/// Each needs a build of its own.
const MOST_COPIES: usize = 3;
const PERCENT_OF_STEPS_TO_BE_QUICKER: u64 = 90;

pub enum Search<'a, 's> {
    Found(Box<Slip<'a, 's>>),
    NothingFound,
    /// Not every change was tried, for this reason.
    Unfinished(&'static str),
}

/// What a search needs. It takes a build, which can go on while the large cases run.
pub enum Prepared<'a, 's> {
    Ready(Goal<'s>, Box<Sieve<'a>>),
    Over(Search<'a, 's>),
}

pub fn prepare<'a, 's>(attempt: &Attempt<'a, 's>, small: &[Trial<'s>]) -> Result<Prepared<'a, 's>> {
    let Attempt { exercise, program, suite, .. } = *attempt;
    let Some(goal) = Goal::of(exercise.problem, suite, small) else {
        return Ok(Prepared::Over(Search::NothingFound));
    };
    // Changed code must not touch files, and a run that waits would wait a thousand times.
    if program.graph.reaches_outside()
        || small.iter().any(hit_backstop)
        || program.require_counter().is_err()
    {
        return Ok(Prepared::Over(Search::Unfinished("the file could not be run again")));
    }
    Ok(match Sieve::build(attempt)? {
        Some(sieve) => Prepared::Ready(goal, Box::new(sieve)),
        None => {
            Prepared::Over(Search::Unfinished("the file is too long or too unusual to be searched"))
        }
    })
}

pub fn search<'a, 's>(
    prepared: Prepared<'a, 's>,
    attempt: &Attempt<'a, 's>,
    measures: &Measures<'s>,
    rubric: Rubric,
) -> Result<Search<'a, 's>> {
    let (goal, sieve) = match prepared {
        Prepared::Ready(goal, sieve) => (goal, *sieve),
        Prepared::Over(search) => return Ok(search),
    };
    let mut searcher = Searcher { attempt, measures, rubric, goal, sieve, copies: 0, best: None };
    searcher.run()?;
    Ok(match searcher.best {
        Some((slip, _)) => Search::Found(slip),
        None if !searcher.sieve.has_fuel() || searcher.copies == MOST_COPIES => {
            Search::Unfinished("the search reached its limit")
        }
        None if attempt.source.tokens().contains(&"macro_rules") => {
            Search::Unfinished("the search cannot look inside a macro")
        }
        None => Search::NothingFound,
    })
}

struct Searcher<'r, 'a, 's> {
    attempt: &'r Attempt<'a, 's>,
    /// Of the file itself.
    measures: &'r Measures<'s>,
    rubric: Rubric,
    goal: Goal<'s>,
    sieve: Sieve<'a>,
    copies: usize,
    /// The best slip that is proved so far, and the steps that its change took on the sample.
    best: Option<(Box<Slip<'a, 's>>, u64)>,
}

impl<'a, 's> Searcher<'_, 'a, 's> {
    /// A change that puts everything right ends the search. One that leaves something half right
    /// must wait, as a better one may come.
    fn run(&mut self) -> Result<()> {
        let mut half_right = Vec::new();
        for batch in self.sieve.changes.candidates().chunks(BATCH) {
            let survivors = self.sieve.sift(batch, &self.goal.sample)?;
            let (whole, half): (Vec<_>, Vec<_>) =
                survivors.into_iter().partition(|it| it.right == self.goal.sample.len());
            half_right.extend(half);
            self.prove_the_best(whole)?;
            if self.is_done() {
                return Ok(());
            }
        }
        if self.best.is_none() { self.prove_the_best(half_right) } else { Ok(()) }
    }

    /// A copy that is slow may come from a change that only switches something off, such as a
    /// memo that holds wrong values. So the search then goes on, for a quicker one.
    fn is_done(&self) -> bool {
        let is_quick = |slip: &Slip| {
            let checks = score::score(&slip.measures.counts, self.rubric).checks;
            checks.iter().all(|it| it.passed || it.name != "efficiency" && it.name != "technique")
        };
        self.copies == MOST_COPIES || self.best.as_ref().is_some_and(|(slip, _)| is_quick(slip))
    }

    fn prove_the_best(&mut self, mut survivors: Vec<Survivor>) -> Result<()> {
        while !self.is_done() {
            if let Some((_, steps)) = self.best {
                survivors.retain(|it| it.steps * 100 < steps * PERCENT_OF_STEPS_TO_BE_QUICKER);
            }
            if survivors.is_empty() {
                break;
            }
            self.put_best_first(&mut survivors);
            let survivor = survivors.remove(0);
            self.copies += 1;
            let mended = self.sieve.changes.mend(survivor.candidate);
            let (own, has_seen) = (&self.measures.trials, self.sieve.has_seen_second_part);
            match prove(self.attempt, own, &self.goal, mended, has_seen)? {
                Proof::Passed(slip) if self.is_better(&slip) => {
                    self.best = Some((slip, survivor.steps))
                }
                // The sample was too easy, so the others may be wrong in the same way.
                Proof::Failed(test) => {
                    self.goal.sample.insert(1, test);
                    let others: Vec<Candidate> = survivors.iter().map(|it| it.candidate).collect();
                    survivors = self.sieve.sift(&others, &self.goal.sample)?;
                }
                Proof::Passed(_) | Proof::DoesNotCompile => {}
            }
        }
        Ok(())
    }

    /// A change that lowers the file's mark has broken something else.
    fn is_better(&self, slip: &Slip) -> bool {
        let mark = |measures: &Measures| score::score(&measures.counts, self.rubric).total;
        match &self.best {
            Some((best, _)) => mark(&slip.measures) > mark(&best.measures),
            None => mark(&slip.measures) >= mark(self.measures),
        }
    }

    /// Several lines may fit, as when a later line can undo an earlier slip.
    fn put_best_first(&self, survivors: &mut [Survivor]) {
        let fewest_steps = survivors.iter().map(|it| it.steps).min().unwrap_or(0);
        let panic_line = self.measures.trials.iter().find_map(|trial| match trial.failure() {
            Some(Failure::Panic { line, .. }) => *line,
            _ => None,
        });
        survivors.sort_by_cached_key(|it| {
            let line = self.sieve.changes.mend(it.candidate).lines[0];
            (
                Reverse(it.right),
                it.steps > MUCH_SLOWER * fewest_steps,
                Reverse(it.candidate.likelihood()),
                panic_line.map(|panic_line| panic_line.abs_diff(line)),
                line,
            )
        });
    }
}
