//! Runs the cases, and notes what happened. No points are given here.

mod counting;
mod large;
pub mod trials;

use std::ops::Range;

use anyhow::Result;
use problem::{
    Case, CaseResult, Group, Mistake, Problem, RatedTrial, Suite, TechniqueResult, Trial,
    WorkingSolution,
};
use runner::Failure;

use crate::built_file::BuiltFile;
use crate::score::{CheckBasis, Counts, FailureCount};
use crate::{Probe, pieces};
use trials::{Trials, hit_time_or_output_limit, run_groups};

pub struct Measures<'a> {
    pub counts: Counts,
    /// In the order that they ran: examples, small cases, probes and large cases.
    pub trials: Vec<Trial<'a>>,
    /// For each trial: its result, and whether it costs points.
    ratings: Vec<(CaseResult, bool)>,
    /// The failures on ordinary cases, whether or not a method shows.
    pub ordinary: FailureCount,
    /// What the file does in place of a method, where its answers seem to show one.
    pub lookalike_method: Option<Mistake>,
    /// The largest share of its step limit that a passed case took.
    pub percent_of_limit: u64,
    pub probe: Option<Probe>,
}

impl Measures<'_> {
    pub fn rated(&self) -> Vec<RatedTrial<'_>> {
        let mut rated = Vec::new();
        for (trial, &(result, is_charged)) in self.trials.iter().zip(&self.ratings) {
            rated.push(RatedTrial { trial, result, is_charged });
        }
        rated
    }

    pub fn fails_ordinary_cases(&self) -> bool {
        self.ordinary.failed > 0
    }

    /// Whether a run was stopped for its time, which another machine might not repeat.
    pub fn met_the_clock(&self) -> bool {
        self.trials.iter().any(|trial| trial.failure() == Some(&Failure::Time))
    }
}

/// The examples, and then the groups of `correctness`.
pub fn small_groups(suite: &Suite) -> Vec<&Group> {
    let mut groups = vec![&suite.examples];
    groups.extend(&suite.correctness);
    groups
}

pub fn run_small_cases<'s>(file: &BuiltFile<'_, 's>) -> Result<Trials<'s>> {
    let groups: Vec<&[Case]> = small_groups(file.suite).iter().map(|it| &it.cases[..]).collect();
    run_groups(file.program, file.exercise.problem, &groups)
}

/// Runs the large cases if the small ones show a method, and counts the failures.
pub fn measure<'s>(file: &BuiltFile<'_, 's>, small: Trials<'s>) -> Result<Measures<'s>> {
    let BuiltFile { builds, exercise, source, program, suite, .. } = *file;
    let problem = exercise.problem;
    let seems_to_work = problem.shows_method(&small.all);
    let lookalike_method =
        if seems_to_work { problem.lookalike_method(&small.all, program.graph()) } else { None };
    let shows_method = seems_to_work && lookalike_method.is_none();
    // A guess is quick and uses no forbidden method, but it must not earn points for that.
    let runs_large_cases = shows_method
        && program.require_counter().is_ok()
        && !small.all.iter().any(hit_time_or_output_limit);

    let Trials { all: mut trials, groups } = small;
    let mut technique = None;
    if runs_large_cases {
        let first_large = trials.len();
        trials.extend(large::run_large_cases(file)?);
        let solution = WorkingSolution {
            watch: &|nested, tallied, inputs| builds.watch(&source.text, nested, tallied, inputs),
            problem,
            run: &|job| program.run_one(job),
            graph: program.graph(),
            record: &|inputs, judge| pieces::record(file, inputs, judge),
            trials: &trials,
            probes: probes(suite, &trials[first_large..]),
        };
        technique = Some(exercise.method.judge(&solution)?);
    }
    Ok(count(problem, suite, Runs { trials, groups, shows_method, lookalike_method, technique }))
}

/// What the runs showed, before anything is counted.
pub struct Runs<'s> {
    pub trials: Vec<Trial<'s>>,
    /// Where the trials of each of the [`small_groups`] are. The large cases follow.
    pub groups: Vec<Range<usize>>,
    pub shows_method: bool,
    pub lookalike_method: Option<Mistake>,
    /// There is one if the large cases were run.
    pub technique: Option<TechniqueResult>,
}

fn probes<'t, 's>(suite: &Suite, large: &'t [Trial<'s>]) -> &'t [Trial<'s>] {
    &large[..large.len().min(suite.probes.cases.len())]
}

pub fn count<'s>(problem: &dyn Problem, suite: &Suite, runs: Runs<'s>) -> Measures<'s> {
    let Runs { trials, groups, shows_method, lookalike_method, technique } = runs;
    let first_large = groups.iter().map(|group| group.end).max().unwrap_or(0);
    let probe = probes(suite, &trials[first_large..]).last().filter(|it| it.passed).map(Probe::of);
    let rated = problem::rate_trials(problem, &trials);
    let by_group: Vec<&[RatedTrial]> = groups.into_iter().map(|at| &rated[at]).collect();
    let failure_counts = counting::correctness(problem, suite, &by_group[1..]);
    let ordinary = failure_counts[0].clone();
    let correctness = if shows_method {
        let cases: usize = suite.correctness.iter().map(|group| group.cases.len()).sum();
        CheckBasis::Judged { failure_counts, if_all_pass: format!("all {cases} tests right") }
    } else {
        counting::guess(suite, &rated, lookalike_method.is_some())
    };
    let efficiency = if technique.is_some() {
        let answered = trials.iter().filter(|trial| trial.answer().is_some());
        counting::efficiency(
            suite,
            &rated[first_large..],
            counting::percent_of_limit(problem, answered),
        )
    } else {
        CheckBasis::NotJudged("not judged".to_owned())
    };
    let examples = counting::examples(&suite.examples, by_group[0]);
    Measures {
        counts: Counts { examples, correctness, efficiency, technique, pieces_percent: None },
        ratings: rated.iter().map(|it| (it.result, it.is_charged)).collect(),
        percent_of_limit: counting::percent_of_limit(problem, trials.iter().filter(|it| it.passed)),
        trials,
        ordinary,
        lookalike_method,
        probe,
    }
}
