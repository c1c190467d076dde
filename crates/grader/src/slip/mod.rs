//! Finds a slip by mending it.
//!
//! The mender lists a file's small changes. `tester.rs` tries them on a few cases, which
//! `goal.rs` picks. `proof.rs` then makes the best in a copy of the file, and measures that.

mod further;
mod goal;
mod proof;
mod tester;

use std::cmp::Reverse;

use anyhow::Result;
use rewrite::mender::Candidate;
use runner::Failure;

use crate::built_file::BuiltFile;
use crate::measure::Measures;
use crate::measure::trials::{Trials, hit_time_or_output_limit};
use crate::{Rubric, score};
use goal::Goal;
pub use goal::WhatFails;
pub use proof::Slip;
use proof::{MUCH_SLOWER, Proof, prove};
use tester::{ChangeTester, PassingChange};

/// Candidates are tried so many at a time, the likeliest first.
const BATCH: usize = 400;
/// Each needs a build of its own.
const MOST_COPIES: usize = 3;
const PERCENT_OF_STEPS_TO_BE_QUICKER: u64 = 90;

pub enum Search<'s> {
    Found(Box<Slip<'s>>),
    NothingFound,
    /// Not every change was tried, for this reason.
    Unfinished(&'static str),
}

/// What a search needs. It takes a build, which can go on while the large cases run.
pub enum Prepared<'a, 's> {
    Ready(Box<Tools<'a, 's>>),
    Over(Search<'s>),
}

pub struct Tools<'a, 's> {
    goal: Goal<'s>,
    pub tester: ChangeTester<'a>,
}

pub fn prepare<'a, 's>(file: &BuiltFile<'a, 's>, small: &Trials<'s>) -> Result<Prepared<'a, 's>> {
    let BuiltFile { exercise, program, suite, .. } = *file;
    let Some(goal) = Goal::of(exercise.problem, suite, small) else {
        return Ok(Prepared::Over(Search::NothingFound));
    };
    // Changed code must not touch files, and a run that waits would wait a thousand times.
    if program.graph().reaches_outside()
        || small.all.iter().any(hit_time_or_output_limit)
        || program.require_counter().is_err()
    {
        return Ok(Prepared::Over(Search::Unfinished(
            "the file could not be run again to search for a slip",
        )));
    }
    Ok(match ChangeTester::build(file)? {
        Some(tester) => Prepared::Ready(Box::new(Tools { goal, tester })),
        None => Prepared::Over(Search::Unfinished(
            "the file is too long or too unusual to be searched for a slip",
        )),
    })
}

pub fn search<'a, 's>(
    tools: &mut Tools<'a, 's>,
    file: &BuiltFile<'a, 's>,
    measures: &Measures<'s>,
) -> Result<Search<'s>> {
    let Tools { goal, tester } = tools;
    let mut searcher = Searcher { file, measures, goal, tester, copies: 0, best: None };
    searcher.run()?;
    Ok(match searcher.best {
        Some((slip, _)) => Search::Found(slip),
        None if !searcher.tester.may_go_on() || searcher.copies == MOST_COPIES => {
            Search::Unfinished("the search for a slip reached its limit")
        }
        None if file.source.tokens().contains(&"macro_rules") => {
            Search::Unfinished("the search for a slip cannot look inside a macro")
        }

        None => Search::NothingFound,
    })
}

struct Searcher<'r, 'a, 's> {
    file: &'r BuiltFile<'a, 's>,
    /// Of the file itself.
    measures: &'r Measures<'s>,
    goal: &'r mut Goal<'s>,
    tester: &'r mut ChangeTester<'a>,
    copies: usize,
    /// The best slip that is proved so far, and the steps that its change took on the sample.
    best: Option<(Box<Slip<'s>>, u64)>,
}

impl<'a, 's> Searcher<'_, 'a, 's> {
    /// A change that puts everything right ends the search. One that leaves something half right
    /// must wait, as a better one may come.
    fn run(&mut self) -> Result<()> {
        let mut half_right = Vec::new();
        for batch in self.tester.changes.candidates().chunks(BATCH) {
            let changes = self.tester.keep_passing(batch, &self.goal.sample)?;
            let (whole, half): (Vec<_>, Vec<_>) =
                changes.into_iter().partition(|it| it.right == self.goal.sample.len());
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
            let checks = score::score(&slip.measures.counts, Rubric::STANDARD).checks;
            checks.iter().all(|it| it.passed || it.name != "efficiency" && it.name != "technique")
        };
        self.copies == MOST_COPIES || self.best.as_ref().is_some_and(|(slip, _)| is_quick(slip))
    }

    fn prove_the_best(&mut self, mut changes: Vec<PassingChange>) -> Result<()> {
        while !self.is_done() {
            if let Some((_, steps)) = self.best {
                changes.retain(|it| it.steps * 100 < steps * PERCENT_OF_STEPS_TO_BE_QUICKER);
            }
            if changes.is_empty() {
                break;
            }
            self.put_best_first(&mut changes);
            let change = changes.remove(0);
            self.copies += 1;
            let mended = self.tester.changes.mend(change.candidate);
            let (own, has_seen) = (&self.measures.trials, self.tester.has_seen_second_part);
            match prove(self.file, own, self.goal, mended, has_seen)? {
                Proof::Passed(mut slip) if self.is_better(&slip) => {
                    slip.is_certain &= !self.tester.changes.switches_off(change.candidate);
                    self.best = Some((slip, change.steps))
                }
                // The sample was too easy, so the others may be wrong in the same way.
                Proof::Failed(test) => {
                    self.goal.sample.insert(1, test);
                    let others: Vec<Candidate> = changes.iter().map(|it| it.candidate).collect();
                    changes = self.tester.keep_passing(&others, &self.goal.sample)?;
                }
                Proof::Passed(_) | Proof::DoesNotCompile => {}
            }
        }
        Ok(())
    }

    /// A change that lowers the file's mark has broken something else.
    fn is_better(&self, slip: &Slip) -> bool {
        let mark = |measures: &Measures| score::score(&measures.counts, Rubric::STANDARD).total;
        match &self.best {
            Some((best, _)) => mark(&slip.measures) > mark(&best.measures),
            None => mark(&slip.measures) >= mark(self.measures),
        }
    }

    /// Several lines may fit, as when a later line can undo an earlier slip.
    fn put_best_first(&self, changes: &mut [PassingChange]) {
        let fewest_steps = changes.iter().map(|it| it.steps).min().unwrap_or(0);
        let panic_line = self.measures.trials.iter().find_map(|trial| match trial.failure() {
            Some(Failure::Panic { line, .. }) => *line,
            _ => None,
        });
        changes.sort_by_cached_key(|it| {
            let line = self.tester.changes.line_of(it.candidate);
            (
                Reverse(it.right),
                it.steps > MUCH_SLOWER * fewest_steps,
                self.tester.changes.switches_off(it.candidate),
                Reverse(it.candidate.likelihood()),
                panic_line.map(|panic_line| panic_line.abs_diff(line)),
                line,
            )
        });
    }
}
