//! What a change must put right, and on which cases it is tried.

use problems::{Case, Problem, Standing, Trial};
use runner::Usage;

use crate::measure::Measures;

/// So many failed cases are tried, and as many passed ones. The mended copy is run on them all.
const CASES_OF_EACH_SORT: usize = 10;

/// The most basic thing that is wrong with a file's small cases.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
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
    pub fault: Fault,
    /// Every small case that a mended copy must pass.
    pub all: Vec<Test<'s>>,
    /// A few of those. The first is the smallest that the file fails, and ends most changes.
    pub sample: Vec<Test<'s>>,
}

impl Test<'_> {
    pub fn accepts(&self, standing: Standing) -> bool {
        standing == Standing::Right || self.accepts_half && standing == Standing::HalfRight
    }
}

impl<'s> Goal<'s> {
    /// Nothing if no small case fails in a way that a slip could cause.
    pub fn of(problem: &dyn Problem, measures: &Measures<'s>) -> Option<Goal<'s>> {
        let judged = problems::judge(problem, &measures.trials);
        let small = || judged.iter().filter(|it| !it.trial.case.kind().is_large());
        let mut charged = small().filter(|it| it.is_charged);
        let is_ordinary = |trial: &Trial| trial.case.kind().is_ordinary();
        let has_second_parts = small().any(|it| has_second_part(it.trial));

        let fault = if charged
            .clone()
            .any(|it| is_ordinary(it.trial) && it.standing != Standing::HalfRight)
        {
            Fault::Answers
        } else if has_second_parts && charged.clone().any(|it| is_ordinary(it.trial)) {
            Fault::SecondParts
        } else {
            Fault::Unusual
        };
        // Each unusual group may have a mistake of its own, so only the first is taken up.
        let mut unusual_group = None;
        if fault == Fault::Unusual {
            unusual_group =
                Some(measures.group_of(charged.find(|it| !is_ordinary(it.trial))?.trial));
        }

        let (mut failed, mut passed) = (Vec::new(), Vec::new());
        for (number, it) in judged.iter().enumerate() {
            if is_ordinary(it.trial) || unusual_group == Some(measures.group_of(it.trial)) {
                let test = Test {
                    case: measures.trials[number].case,
                    accepts_half: fault == Fault::Answers || !has_second_parts,
                    own_usage: if it.standing == Standing::Stopped {
                        Usage::default()
                    } else {
                        it.trial.outcome.usage
                    },
                };
                if test.accepts(it.standing) { passed.push(test) } else { failed.push(test) }
            }
        }
        // After a few endless runs, the rest of a group was not run.
        for case in measures.suite.correctness.iter().flat_map(|group| &group.cases) {
            let was_run = || measures.trials.iter().any(|trial| std::ptr::eq(trial.case, case));
            if fault == Fault::Answers && case.kind().is_ordinary() && !was_run() {
                passed.push(Test { case, accepts_half: true, own_usage: Usage::default() });
            }
        }
        let all = [&failed[..], &passed].concat();
        let mut sample = spread(problem, failed);
        if sample.is_empty() {
            return None;
        }
        sample.extend(spread(problem, passed));
        sample[1..].sort_by_key(|test| problem.size(&test.case.input));
        Some(Goal { fault, all, sample })
    }
}

pub fn has_second_part(trial: &Trial) -> bool {
    trial.answer().is_some_and(|answer| answer.len() > 1)
}

/// The smallest test, and others of every size.
fn spread<'s>(problem: &dyn Problem, mut tests: Vec<Test<'s>>) -> Vec<Test<'s>> {
    tests.sort_by_cached_key(|test| {
        let (cells, contents) = problem.size(&test.case.input);
        (cells, test.own_usage.steps, contents)
    });
    let gap = tests.len().div_ceil(CASES_OF_EACH_SORT).max(1);
    tests.into_iter().step_by(gap).collect()
}
