//! Runs the cases, and notes what happened. No points are given here.

mod counting;
pub mod trials;

use anyhow::Result;
use problems::{Mistake, TechniqueResult, Trial, WorkingSolution};
use runner::Failure;

use crate::built_file::BuiltFile;
use crate::score::{CheckBasis, Counts, FailureCount};
use crate::{Probe, recording};
use trials::{hit_time_or_output_limit, run_groups};

pub struct Measures<'a> {
    pub counts: Counts,
    /// In the order that they ran: examples, small cases, probes and large cases.
    pub trials: Vec<Trial<'a>>,
    /// The failures on ordinary cases, whether or not a method shows.
    pub ordinary: FailureCount,
    /// What the file does in place of a method, where its answers seem to show one.
    pub lookalike_method: Option<Mistake>,
    pub budget_percent: u64,
    pub probe: Option<Probe>,
}

impl Measures<'_> {
    /// Whether a run was stopped for its time, which another machine might not repeat.
    pub fn met_the_clock(&self) -> bool {
        self.trials.iter().any(|trial| trial.failure() == Some(&Failure::Time))
    }
}

pub fn run_small_cases<'s>(file: &BuiltFile<'_, 's>) -> Result<Vec<Trial<'s>>> {
    let BuiltFile { exercise, program, suite, .. } = *file;
    program.allow(runner::TIME_FOR_A_FILE);
    let mut small = vec![&suite.examples.cases[..]];
    small.extend(suite.correctness.iter().map(|group| &group.cases[..]));
    run_groups(program, exercise.problem, &small)
}

/// Goes on from the trials of the small cases.
pub fn measure<'s>(file: &BuiltFile<'_, 's>, mut trials: Vec<Trial<'s>>) -> Result<Measures<'s>> {
    let BuiltFile { builder, exercise, source, program, suite } = *file;
    let problem = exercise.problem;
    let seems_to_work = problem.shows_method(&trials);
    let lookalike_method =
        problem.lookalike_method(&trials, &program.graph).filter(|_| seems_to_work);
    let shows_method = seems_to_work && lookalike_method.is_none();

    // A guess is quick and uses no forbidden method, and should earn nothing by that.
    let goes_on = shows_method
        && program.require_counter().is_ok()
        && !trials.iter().any(hit_time_or_output_limit);
    let (mut technique, mut probe) = (None, None);
    if goes_on {
        // Each probe is a group by itself, as its measures count even if it is stopped.
        let mut large: Vec<_> = suite.probes.cases.chunks(1).collect();
        large.push(&suite.efficiency.cases);
        let first_probe = trials.len();
        trials.extend(run_groups(program, problem, &large)?);
        let probes = &trials[first_probe..trials.len().min(first_probe + suite.probes.cases.len())];

        let solution = WorkingSolution {
            workshop: builder,
            problem,
            source,
            program,
            trials: &trials,
            probes,
        };
        technique = Some(checked(file, problem.judge(&solution, exercise.technique)?)?);
        probe = probes.last().filter(|trial| trial.passed).map(Probe::of);
    }

    let rated = problems::rate_trials(problem, &trials);
    let budget_percent = counting::budget_percent(problem, trials.iter().filter(|it| it.passed));
    let failure_counts = counting::correctness(problem, suite, &rated);
    let ordinary = failure_counts[0].clone();
    let small_cases: usize = suite.correctness.iter().map(|group| group.cases.len()).sum();
    let counts = Counts {
        examples: counting::examples(&suite.examples, &rated),
        correctness: if shows_method {
            CheckBasis::Judged {
                failure_counts,
                if_all_pass: format!("all {small_cases} tests right"),
            }
        } else {
            counting::guess(suite, &rated, lookalike_method.is_some())
        },
        efficiency: if goes_on {
            let answered = trials.iter().filter(|trial| trial.answer().is_some());
            counting::efficiency(suite, &rated, counting::budget_percent(problem, answered))
        } else {
            CheckBasis::NotJudged("not judged".to_owned())
        },
        technique,
        is_only_seen: false,
    };
    Ok(Measures { counts, trials, ordinary, lookalike_method, budget_percent, probe })
}

/// A doubtful finding of the wrong method costs points only if a recording does not disprove it.
fn checked(file: &BuiltFile, method: TechniqueResult) -> Result<TechniqueResult> {
    let problem = file.exercise.problem;
    if method.departure.is_some()
        && method.suspicion.is_some()
        && let Some(confirm_method_taught) =
            recording::watch(file, |_, events| problem.confirm_method_taught(events))?
    {
        return Ok(confirm_method_taught);
    }
    Ok(method)
}
