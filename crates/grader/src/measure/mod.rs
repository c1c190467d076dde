//! Step 2: runs the cases, and notes what happened. No points are given here.

mod tally;
pub mod trials;

use std::time::Duration;

use anyhow::Result;
use problems::{Subject, Trial};
use runner::Failure;

use crate::Probe;
use crate::grade::Attempt;
use crate::score::{Cases, Counts};
use trials::{hit_backstop, run_groups};

/// For all of one file's runs together. Sound code takes a few seconds at most.
pub const FILE_TIME: Duration = Duration::from_secs(40);

pub struct Measures<'a> {
    pub counts: Counts,
    /// In the order that they ran: examples, small cases, probes and large cases.
    pub trials: Vec<Trial<'a>>,
    pub budget_percent: u64,
    pub probe: Option<Probe>,
}

impl Measures<'_> {
    /// Whether a run was stopped for its time, which another machine might not repeat.
    pub fn met_the_clock(&self) -> bool {
        self.trials.iter().any(|trial| trial.failure() == Some(&Failure::Time))
    }
}

pub fn measure<'a>(attempt: &Attempt<'a>) -> Result<Measures<'a>> {
    let Attempt { workshop, exercise, source, program, suite } = *attempt;
    let problem = exercise.problem;
    program.allow(FILE_TIME);

    let mut small = vec![&suite.examples.cases[..]];
    small.extend(suite.correctness.iter().map(|group| &group.cases[..]));
    let mut trials = run_groups(program, problem, &small)?;
    let shows_method = problem.shows_method(&trials);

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

        let subject = Subject { workshop, problem, source, program, trials: &trials, probes };
        technique = Some(problem.judge(&subject, exercise.technique)?);
        probe = probes.last().filter(|trial| trial.passed).map(Probe::of);
    }

    let judged = problems::judge(problem, &trials);
    let budget_percent = tally::budget_percent(problem, &trials);
    let counts = Counts {
        examples: tally::examples(&suite.examples, &judged),
        correctness: if shows_method {
            tally::correctness(problem, suite, &judged)
        } else {
            tally::guess(suite, &judged)
        },
        efficiency: if goes_on {
            tally::efficiency(suite, &judged, budget_percent)
        } else {
            Cases::NotJudged("not judged".to_owned())
        },
        technique,
    };
    Ok(Measures { counts, trials, budget_percent, probe })
}
