//! Proves a change, by making it in a copy of the file and measuring that like any other file.

use anyhow::Result;
use problem::{CaseResult, Problem, Trial};
use rewrite::mender::Mended;
use runner::Source;

use super::goal::{Goal, Test, WhatFails, has_second_part};
use crate::built_file::BuiltFile;
use crate::measure::{self, Measures};

/// A change that takes this many times the steps has switched something off, such as a memo that
/// holds wrong values.
pub const MUCH_SLOWER: u64 = 3;
/// Code with a memo or a table reads each cell no more often than this.
const MOST_READS_OF_A_CELL: u64 = 5;

/// A change that is proved to mend a file, with the copy that proves it.
pub struct Slip<'s> {
    pub what_fails: WhatFails,
    pub mended: Mended,
    pub source: Source,
    pub measures: Measures<'s>,
    /// Whether the change only hides the fault, by making the code do far more work.
    pub is_much_slower: bool,
    /// Otherwise the change may only hide the fault. It then shows the method, but blames no line.
    pub is_certain: bool,
}

impl Slip<'_> {
    /// A copy only stands in for what wrong answers hide.
    pub fn stands_in(&self) -> bool {
        self.what_fails == WhatFails::Answers
    }

    /// "line 6", or "lines 6 and 7".
    pub fn line_names(&self) -> String {
        let numbers = Vec::from_iter(self.mended.lines.iter().map(u32::to_string));
        format!("line{} {}", if numbers.len() == 1 { "" } else { "s" }, text::list(&numbers))
    }
}

pub enum Proof<'s> {
    Passed(Box<Slip<'s>>),
    Failed(Test<'s>),
    DoesNotCompile,
}

/// `own` is the file's own trials. `may_have_second_part` is whether any change has made it give
/// one.
pub fn prove<'s>(
    file: &BuiltFile<'_, 's>,
    own: &[Trial],
    goal: &Goal<'s>,
    mended: Mended,
    may_have_second_part: bool,
) -> Result<Proof<'s>> {
    let problem = file.exercise.problem;
    let source = Source { label: file.source.label.clone(), text: mended.text.clone() };
    let Ok(program) = file.builds.copy(&source.text)? else {
        return Ok(Proof::DoesNotCompile);
    };
    let copy = BuiltFile { source: &source, program: &program, ..*file };
    let small = measure::run_small_cases(&copy)?;
    if let Some(test) = goal.first_failed(problem, &small) {
        return Ok(Proof::Failed(test));
    }
    let measures = measure::measure(&copy, small)?;

    // If the code that finds the route crashes, any change that skips that code gives right costs.
    let may_hide_a_crash = (may_have_second_part || measures.trials.iter().any(has_second_part))
        && any_ordinary(problem, &measures.trials, CaseResult::HalfRight)
        && !any_ordinary(problem, own, CaseResult::Wrong);
    let is_much_slower = is_much_slower(own, &measures.trials);
    let is_certain = !is_much_slower && !may_hide_a_crash;
    let what_fails = goal.what_fails;
    Ok(Proof::Passed(Box::new(Slip {
        what_fails,
        mended,
        source,
        measures,
        is_much_slower,
        is_certain,
    })))
}

fn any_ordinary(problem: &dyn Problem, trials: &[Trial], result: CaseResult) -> bool {
    trials.iter().any(|it| it.case.kind.is_ordinary() && CaseResult::of(problem, it) == result)
}

/// Whether the file reads each cell a few times, and the copy does far more and is too slow.
fn is_much_slower(own: &[Trial], copy: &[Trial]) -> bool {
    let mut outgrows_the_file = false;
    for (own, mended) in own.iter().zip(copy) {
        if own.case.kind.is_ordinary() && own.answer().is_some() {
            let (usage, cells) = (own.outcome.usage, own.case.input.area() as u64);
            if usage.traced_calls > MOST_READS_OF_A_CELL * cells {
                return false;
            }
            outgrows_the_file |= usage.traced_calls >= cells
                && mended.outcome.usage.steps > MUCH_SLOWER * usage.steps;
        }
    }
    outgrows_the_file && copy.iter().any(|it| it.case.kind.is_large() && it.outcome.ended_batch())
}
