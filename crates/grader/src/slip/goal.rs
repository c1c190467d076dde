//! What a change must put right, and on which cases it is tried.

use problem::{Case, CaseResult, Group, Problem, Suite, Trial};
use runner::Usage;

use crate::measure::small_groups;
use crate::measure::trials::{Trials, is_basic};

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
    /// The index of its group among the small ones, and its own index in that group.
    position: (usize, usize),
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
    pub fn of(problem: &dyn Problem, suite: &'s Suite, small: &Trials<'s>) -> Option<Goal<'s>> {
        let has_second_parts = small.all.iter().any(has_second_part);
        // The ratings in `Measures` are not ready, as the large cases are still running.
        let rated = problem::rate_trials(problem, &small.all);
        let (mut what_fails, mut first_unusual_group) = (WhatFails::Unusual, None);
        for (group, range) in small.groups.iter().enumerate() {
            for failure in rated[range.clone()].iter().filter(|it| it.is_charged) {
                if is_basic(failure) {
                    what_fails = WhatFails::Answers;
                } else if !failure.trial.case.kind.is_ordinary() {
                    first_unusual_group.get_or_insert(group);
                } else if has_second_parts && what_fails == WhatFails::Unusual {
                    what_fails = WhatFails::SecondParts;
                }
            }
        }
        // Each unusual group may have a mistake of its own, so only the first is looked at.
        let unusual_group =
            if what_fails == WhatFails::Unusual { Some(first_unusual_group?) } else { None };

        let accepts_half = what_fails == WhatFails::Answers || !has_second_parts;
        let (mut failed, mut passed, mut not_run) = (Vec::new(), Vec::new(), Vec::new());
        for (group, Group { cases, .. }) in small_groups(suite).into_iter().enumerate() {
            for (index, case) in cases.iter().enumerate() {
                if !case.kind.is_ordinary() && unusual_group != Some(group) {
                    continue;
                }
                let mut test = Test {
                    case,
                    position: (group, index),
                    accepts_half,
                    own_usage: Usage::default(),
                };
                // After a few endless runs, the rest of a group was not run.
                let Some(rated) = rated[small.groups[group].clone()].get(index) else {
                    not_run.push(test);
                    continue;
                };
                if rated.result != CaseResult::Stopped {
                    test.own_usage = rated.trial.outcome.usage;
                }
                if test.accepts(rated.result) { passed.push(test) } else { failed.push(test) }
            }
        }
        if what_fails == WhatFails::Answers {
            passed.extend(not_run);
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

    pub fn first_failed(&self, problem: &dyn Problem, small: &Trials) -> Option<Test<'s>> {
        for test in &self.all {
            let (group, index) = test.position;
            let trial = small.of_group(group).get(index);
            if !trial.is_some_and(|trial| test.accepts(CaseResult::of(problem, trial))) {
                return Some(*test);
            }
        }
        None
    }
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
