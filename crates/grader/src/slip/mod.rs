//! Finds a slip by mending it.
//!
//! The crate `mender` lists a file's small changes. `sieve.rs` tries them on a few cases, which
//! `goal.rs` picks. The best is then made in a copy of the file, and that copy is built and
//! measured like any other file. Only that proves it.

mod goal;
mod sieve;

use std::cmp::Reverse;

use anyhow::Result;
use mender::{Candidate, Mended};
use problems::{Standing, Trial};
use runner::{Failure, Mode, Program, Source};

use crate::attempt::Attempt;
use crate::measure::{self, Measures};
use crate::{Rubric, score};
pub use goal::Fault;
use goal::{Goal, Test, has_second_part};
use sieve::{Sieve, Survivor};

/// Candidates are tried so many at a time, the likeliest first.
const BATCH: usize = 250;
/// Each needs a build of its own.
const MOST_COPIES: usize = 3;
/// A change that takes this many times the steps has switched something off, such as a memo that
/// holds wrong values.
const MUCH_SLOWER: u64 = 3;
const PERCENT_OF_STEPS_TO_BE_QUICKER: u64 = 90;

pub enum Search<'a, 's> {
    Found(Box<Slip<'a, 's>>),
    NothingFound,
    /// Not every change was tried, for this reason.
    Unfinished(&'static str),
}

/// A change that is proved to mend a file, with the copy that proves it.
pub struct Slip<'a, 's> {
    pub fault: Fault,
    pub mended: Mended,
    pub source: Source,
    pub program: Program<'a>,
    pub measures: Measures<'s>,
    /// Whether the change only hides the fault, by making the code do far more work.
    pub is_much_slower: bool,
    /// Otherwise the change may only hide the fault. It then shows the method, but blames no line.
    pub is_certain: bool,
}

impl Slip<'_, '_> {
    /// "line 6", or "lines 6 and 7".
    pub fn line_names(&self) -> String {
        let mut numbers: Vec<String> = self.mended.lines.iter().map(u32::to_string).collect();
        let last = numbers.pop().expect("a change has a line");
        if numbers.is_empty() {
            return format!("line {last}");
        }
        format!("lines {} and {last}", numbers.join(", "))
    }
}

pub fn search<'a, 's>(
    attempt: &Attempt<'a, 's>,
    measures: &Measures<'s>,
    rubric: Rubric,
) -> Result<Search<'a, 's>> {
    let Some(goal) = Goal::of(attempt.exercise.problem, measures) else {
        return Ok(Search::NothingFound);
    };
    // Changed code must not touch files, and a run that waits would wait a thousand times.
    let Attempt { program, source, .. } = attempt;
    if program.graph.reaches_outside()
        || measures.met_the_clock()
        || program.require_counter().is_err()
    {
        return Ok(Search::Unfinished("the file could not be run again"));
    }
    let Some(sieve) = Sieve::build(attempt)? else {
        return Ok(Search::Unfinished("the file is too long or too unusual to be searched"));
    };
    let mut searcher = Searcher { attempt, measures, rubric, goal, sieve, copies: 0, best: None };
    searcher.run()?;
    Ok(match searcher.best {
        Some((slip, _)) => Search::Found(Box::new(slip)),
        None if !searcher.sieve.has_fuel() || searcher.copies == MOST_COPIES => {
            Search::Unfinished("the search reached its limit")
        }
        None if source.tokens().contains(&"macro_rules") => {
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
    best: Option<(Slip<'a, 's>, u64)>,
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
            let Some(slip) = self.copy_with(survivor.candidate)? else { continue };
            if let Some(test) = self.first_failed(&slip.measures) {
                // The sample was too easy, so the others may be wrong in the same way.
                self.goal.sample.insert(1, test);
                let others: Vec<Candidate> = survivors.iter().map(|it| it.candidate).collect();
                survivors = self.sieve.sift(&others, &self.goal.sample)?;
            } else if self.is_better(&slip) {
                self.best = Some((slip, survivor.steps));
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

    /// Nothing if the copy does not compile.
    fn copy_with(&self, candidate: Candidate) -> Result<Option<Slip<'a, 's>>> {
        let Attempt { workshop, exercise, source, .. } = *self.attempt;
        let mended = self.sieve.changes.mend(candidate);
        let source = Source { label: source.label.clone(), text: mended.text.clone() };
        let Ok(program) = workshop.compile(&source, exercise.problem.glue(), Mode::Counted)? else {
            return Ok(None);
        };
        let measures =
            measure::measure(&Attempt { source: &source, program: &program, ..*self.attempt })?;
        let is_much_slower = self.is_much_slower(&measures);
        let is_certain = !is_much_slower && !self.may_hide_a_crash(&measures);
        Ok(Some(Slip {
            fault: self.goal.fault,
            mended,
            source,
            program,
            measures,
            is_much_slower,
            is_certain,
        }))
    }

    fn first_failed(&self, copy: &Measures) -> Option<Test<'s>> {
        let problem = self.attempt.exercise.problem;
        let passes = |test: &&Test| {
            let trial = copy.trials.iter().find(|trial| std::ptr::eq(trial.case, test.case));
            trial.is_some_and(|trial| test.accepts(Standing::of(problem, trial)))
        };
        self.goal.all.iter().find(|test| !passes(test)).copied()
    }

    /// The file must have read all that the copy reads, or it may be quick for doing too little.
    fn is_much_slower(&self, copy: &Measures) -> bool {
        let is_stopped = |it: &Trial| it.case.kind().is_large() && it.outcome.ended_process();
        let mut pairs = self.measures.trials.iter().zip(&copy.trials);
        let outgrows_the_file = pairs.any(|(own, mended)| {
            let (usage, cells) = (own.outcome.usage, own.case.input.area() as u64);
            std::ptr::eq(own.case, mended.case)
                && own.answer().is_some()
                && usage.traced_calls >= cells
                && mended.outcome.usage.steps > MUCH_SLOWER * usage.steps
        });
        outgrows_the_file && copy.trials.iter().any(is_stopped)
    }

    /// If the code that finds the route crashes, any change that skips that code gives right costs.
    fn may_hide_a_crash(&self, copy: &Measures) -> bool {
        let problem = self.attempt.exercise.problem;
        let any_ordinary = |trials: &[Trial], standing| {
            trials.iter().any(|trial| {
                trial.case.kind().is_ordinary() && Standing::of(problem, trial) == standing
            })
        };
        let has_second_parts =
            self.sieve.has_seen_second_part || copy.trials.iter().any(has_second_part);
        has_second_parts
            && any_ordinary(&copy.trials, Standing::HalfRight)
            && !any_ordinary(&self.measures.trials, Standing::Wrong)
    }
}
