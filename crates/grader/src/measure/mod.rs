//! Runs the cases, and notes what happened. No points are given here.

mod tally;
pub mod trials;

use anyhow::Result;
use problems::{Mistake, TechniqueResult, Trial, WorkingSolution};
use runner::Failure;

use crate::attempt::Attempt;
use crate::score::{Cases, Counts, Tally};
use crate::{Probe, at_work};
use trials::{hit_backstop, run_groups};

pub struct Measures<'a> {
    pub counts: Counts,
    /// In the order that they ran: examples, small cases, probes and large cases.
    pub trials: Vec<Trial<'a>>,
    /// The failures on ordinary cases, whether or not a method shows.
    pub ordinary: Tally,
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

pub fn run_small_cases<'s>(attempt: &Attempt<'_, 's>) -> Result<Vec<Trial<'s>>> {
    let Attempt { exercise, program, suite, .. } = *attempt;
    program.allow(runner::TIME_FOR_A_FILE);
    let mut small = vec![&suite.examples.cases[..]];
    small.extend(suite.correctness.iter().map(|group| &group.cases[..]));
    run_groups(program, exercise.problem, &small)
}

/// Goes on from the trials of the small cases.
pub fn measure<'s>(attempt: &Attempt<'_, 's>, mut trials: Vec<Trial<'s>>) -> Result<Measures<'s>> {
    let Attempt { builder, exercise, source, program, suite } = *attempt;
    let problem = exercise.problem;
    let seems_to_work = problem.shows_method(&trials);
    let lookalike_method =
        problem.lookalike_method(&trials, &program.graph).filter(|_| seems_to_work);
    let shows_method = seems_to_work && lookalike_method.is_none();

    // A guess is quick and uses no forbidden method, and should earn nothing by that.
    let goes_on =
        shows_method && program.require_counter().is_ok() && !trials.iter().any(hit_backstop);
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
        technique = Some(checked(attempt, problem.judge(&solution, exercise.technique)?)?);
        probe = probes.last().filter(|trial| trial.passed).map(Probe::of);
    }

    let rated = problems::rate_trials(problem, &trials);
    let budget_percent = tally::budget_percent(problem, trials.iter().filter(|it| it.passed));
    let tallies = tally::correctness(problem, suite, &rated);
    let ordinary = tallies[0].clone();
    let small_cases: usize = suite.correctness.iter().map(|group| group.cases.len()).sum();
    let counts = Counts {
        examples: tally::examples(&suite.examples, &rated),
        correctness: if shows_method {
            Cases::Judged { tallies, praise: format!("all {small_cases} tests right") }
        } else {
            tally::guess(suite, &rated, lookalike_method.is_some())
        },
        efficiency: if goes_on {
            let answered = trials.iter().filter(|trial| trial.answer().is_some());
            tally::efficiency(suite, &rated, tally::budget_percent(problem, answered))
        } else {
            Cases::NotJudged("not judged".to_owned())
        },
        technique,
        is_only_seen: false,
    };
    Ok(Measures { counts, trials, ordinary, lookalike_method, budget_percent, probe })
}

/// A doubtful finding of the wrong method costs points only if a recording does not disprove it.
fn checked(attempt: &Attempt, method: TechniqueResult) -> Result<TechniqueResult> {
    let problem = attempt.exercise.problem;
    if method.departure.is_some()
        && method.suspicion.is_some()
        && let Some(confirm_method_taught) =
            at_work::watch(attempt, |_, events| problem.confirm_method_taught(events))?
    {
        return Ok(confirm_method_taught);
    }
    Ok(method)
}
