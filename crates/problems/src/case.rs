//! Graded cases, and what is learnt by running them.

use runner::{Failure, Outcome};

use crate::{Grid, Problem};

/// An input with its right answer.
#[derive(Clone, Debug)]
pub struct Case {
    pub input: Grid,
    /// One right answer; a problem may accept others.
    pub expected: Vec<i64>,
    /// What the case was built to show, where a diagnosis needs to know.
    pub(crate) purpose: &'static str,
}

impl Case {
    pub fn new(problem: &dyn Problem, input: Grid) -> Case {
        Case { expected: problem.solve(&input), input, purpose: "" }
    }

    pub(crate) fn showing(self, purpose: &'static str) -> Case {
        Case { purpose, ..self }
    }
}

/// Cases that earn their points together or not at all.
#[derive(Clone, Debug)]
pub struct Group {
    pub name: &'static str,
    pub cases: Vec<Case>,
}

impl Group {
    pub(crate) fn new(
        name: &'static str,
        problem: &dyn Problem,
        inputs: impl IntoIterator<Item = Grid>,
    ) -> Group {
        Group { name, cases: inputs.into_iter().map(|input| Case::new(problem, input)).collect() }
    }
}

/// All that one problem is graded on, for one seed.
#[derive(Clone, Debug)]
pub struct Suite {
    pub examples: Group,
    pub correctness: Vec<Group>,
    /// Cheapest first, as the first failure ends the check.
    pub efficiency: Group,
    /// The inputs that the exercise's [`Technique`](crate::Technique) is measured on.
    pub probes: Group,
}

impl Suite {
    fn groups(&self) -> impl Iterator<Item = &Group> {
        [&self.examples]
            .into_iter()
            .chain(&self.correctness)
            .chain([&self.efficiency, &self.probes])
    }

    /// Every case, with a name that suits a file.
    pub fn named_cases(&self) -> impl Iterator<Item = (String, &Case)> {
        self.groups().flat_map(|group| {
            (1..).zip(&group.cases).map(|(number, case)| {
                (format!("{}-{number:03}", group.name.replace(' ', "-")), case)
            })
        })
    }
}

/// One case, and how a solution did on it.
#[derive(Clone, Debug)]
pub struct Trial<'a> {
    pub case: &'a Case,
    pub outcome: Outcome,
    pub passed: bool,
}

impl Trial<'_> {
    pub fn answer(&self) -> Option<&[i64]> {
        self.outcome.result.as_deref().ok()
    }

    pub fn failure(&self) -> Option<&Failure> {
        self.outcome.result.as_ref().err()
    }

    pub fn panicked_with(&self, words: &str) -> bool {
        matches!(self.failure(), Some(Failure::Panic { message, .. }) if message.contains(words))
    }
}

/// The idea that a solution misses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mistake {
    pub id: &'static str,
    pub message: &'static str,
}

/// Whether there are failures, and every one of them fits.
pub(crate) fn fails_only(trials: &[Trial], fits: impl Fn(&Trial) -> bool) -> bool {
    trials.iter().any(|trial| !trial.passed)
        && trials.iter().all(|trial| trial.passed || fits(trial))
}

/// Whether a solution fails just the inputs that are not square, and nearly all of those.
pub(crate) fn swaps_rows_and_columns(trials: &[Trial]) -> Option<Mistake> {
    let oblong = |trial: &Trial| trial.case.input.rows() != trial.case.input.cols();
    let panics = trials.iter().filter(|trial| trial.panicked_with("out of bounds")).count();
    let swapped = fails_only(trials, oblong)
        && panics * 4 > trials.iter().filter(|trial| oblong(trial)).count();
    swapped.then_some(Mistake {
        id: "rows-and-columns-swapped",
        message: "Your code is right on every square grid and runs off the edge of the others. \
            Are rows and columns swapped somewhere? The row always comes first.",
    })
}
