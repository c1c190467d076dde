//! What a change must put right, and on which cases it is tried.

use problems::{Case, CaseResult, Problem, Suite, Trial};
use runner::Usage;

/// So many failed cases are tried, and as many passed ones. The mended copy is run on them all.
const CASES_OF_EACH_SORT: usize = 10;

/// The most basic thing that is wrong with a file's small cases.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WhatFails {
    /// Ordinary cases get a wrong answer, or none.
    Answers,
    /// Their main parts are right, such as the costs, and their second parts are not.
    SecondParts,
    /// Only an unusual kind of case fails.
    Unusual,
}

/// A case, and whether half right will do.
#[derive(Clone, Copy)]
pub struct Test<'s> {
    pub case: &'s Case,
    accepts_half: bool,
    /// What the file itself used on it, unless it was stopped.
    pub own_usage: Usage,
}

pub struct Goal<'s> {
    pub what_fails: WhatFails,
    /// Every small case that a mended copy must pass.
    all: Vec<Test<'s>>,
    /// A few of those. The first is the smallest that the file fails, and ends most changes.
    pub sample: Vec<Test<'s>>,
}

impl Test<'_> {
    pub fn accepts(&self, result: CaseResult) -> bool {
        result == CaseResult::Right || self.accepts_half && result == CaseResult::HalfRight
    }
}

impl<'s> Goal<'s> {
    /// Nothing if no small case fails in a way that a slip could cause.
    pub fn of(problem: &dyn Problem, suite: &'s Suite, small: &[Trial<'s>]) -> Option<Goal<'s>> {
        let has_second_parts = small.iter().any(has_second_part);
        let (mut what_fails, mut first_unusual) = (WhatFails::Unusual, None);
        for rated in problems::rate_trials(problem, small).iter().filter(|it| it.is_charged) {
            if !rated.trial.case.kind().is_ordinary() {
                first_unusual.get_or_insert(rated.trial.case);
            } else if rated.result() != CaseResult::HalfRight {
                what_fails = WhatFails::Answers;
            } else if has_second_parts && what_fails == WhatFails::Unusual {
                what_fails = WhatFails::SecondParts;
            }
        }
        // Each unusual group may have a mistake of its own, so only the first is taken up.
        let mut unusual_group = None;
        if what_fails == WhatFails::Unusual {
            unusual_group = group_of(suite, first_unusual?);
        }

        let accepts_half = what_fails == WhatFails::Answers || !has_second_parts;
        let (mut failed, mut passed) = (Vec::new(), Vec::new());
        for trial in small {
            let (case, result) = (trial.case, CaseResult::of(problem, trial));
            if case.kind().is_ordinary()
                || unusual_group.is_some() && unusual_group == group_of(suite, case)
            {
                let own_usage = if result == CaseResult::Stopped {
                    Usage::default()
                } else {
                    trial.outcome.usage
                };
                let test = Test { case, accepts_half, own_usage };
                if test.accepts(result) { passed.push(test) } else { failed.push(test) }
            }
        }
        // After a few endless runs, the rest of a group was not run.
        for case in suite.correctness.iter().flat_map(|group| &group.cases) {
            let was_run = small.iter().any(|trial| std::ptr::eq(trial.case, case));
            if what_fails == WhatFails::Answers && case.kind().is_ordinary() && !was_run {
                passed.push(Test { case, accepts_half, own_usage: Usage::default() });
            }
        }
        let all = [&failed[..], &passed].concat();
        let mut sample = spread(problem, failed);
        if sample.is_empty() {
            return None;
        }
        sample.extend(spread(problem, passed));
        sample[1..].sort_by_key(|test| problem.size(&test.case.input));
        Some(Goal { what_fails, all, sample })
    }

    pub fn first_failed(&self, problem: &dyn Problem, trials: &[Trial]) -> Option<Test<'s>> {
        for test in &self.all {
            let trial = trials.iter().find(|trial| std::ptr::eq(trial.case, test.case));
            if !trial.is_some_and(|trial| test.accepts(CaseResult::of(problem, trial))) {
                return Some(*test);
            }
        }
        None
    }
}

/// The number of a case's group, among those of `correctness`.
fn group_of(suite: &Suite, case: &Case) -> Option<usize> {
    suite.correctness.iter().position(|group| group.cases.iter().any(|it| std::ptr::eq(it, case)))
}

pub fn has_second_part(trial: &Trial) -> bool {
    trial.answer().is_some_and(|answer| answer.len() > 1)
}

/// The smallest test, and others of every size.
fn spread<'s>(problem: &dyn Problem, mut tests: Vec<Test<'s>>) -> Vec<Test<'s>> {
    // Of equal ones, the last comes first: on a chessboard, it has the least room to wander in.
    tests.reverse();
    tests.sort_by_cached_key(|test| {
        let (cells, contents) = problem.size(&test.case.input);
        (cells, test.own_usage.steps, contents)
    });
    let gap = tests.len().div_ceil(CASES_OF_EACH_SORT).max(1);
    tests.into_iter().step_by(gap).collect()
}
