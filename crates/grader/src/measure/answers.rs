//! The three checks that are earned by right answers.

use anyhow::Result;
use problems::{Exercise, Group, Suite, Trial};
use runner::Program;

use super::trials::{hit_backstop, run_groups, run_until_failure};
use crate::score::Share;
use crate::verdict_of;

/// One program's trials so far.
pub struct Session<'a> {
    program: &'a Program<'a>,
    exercise: &'a Exercise,
    pub trials: Vec<Trial<'a>>,
}

impl<'a> Session<'a> {
    pub fn new(program: &'a Program, exercise: &'a Exercise) -> Session<'a> {
        Session { program, exercise, trials: Vec::new() }
    }

    /// After a run that had to be killed, nothing more is tried: each try would take seconds.
    pub fn is_halted(&self) -> bool {
        self.trials.last().is_some_and(hit_backstop)
    }

    /// `examples` and `correctness`.
    pub fn check_answers(&mut self, suite: &'a Suite) -> Result<[Share; 2]> {
        let groups = [&suite.examples].into_iter().chain(&suite.correctness);
        let groups: Vec<_> = groups.map(|group| &group.cases[..]).collect();
        let trials = run_groups(self.program, self.exercise.problem, &groups)?;
        let right: Vec<usize> =
            trials.iter().map(|group| group.iter().filter(|trial| trial.passed).count()).collect();
        self.trials.extend(trials.into_iter().flatten());

        let total = suite.examples.cases.len();
        let examples = Share::whole(right[0] == total, format!("{} of {total} right", right[0]));
        let results = suite.correctness.iter().zip(&right[1..]);
        let failed: Vec<&str> = results
            .filter(|&(group, &right)| right < group.cases.len())
            .map(|(group, _)| group.name)
            .collect();
        let of = suite.correctness.len() as u32;
        let earned = of - failed.len() as u32;
        let message = match earned {
            0 => "no group of cases passed".to_owned(),
            _ if earned == of => format!(
                "all {} cases right",
                suite.correctness.iter().map(|group| group.cases.len()).sum::<usize>()
            ),
            _ => format!("failed: {}", failed.join(", ")),
        };
        Ok([examples, Share { earned, of, message }])
    }

    pub fn check_efficiency(&mut self, group: &'a Group) -> Result<Share> {
        if self.is_halted() {
            return Ok(Share::whole(false, "not run".to_owned()));
        }
        let trials = run_until_failure(self.program, self.exercise.problem, &group.cases)?;
        let share = match trials.iter().position(|trial| !trial.passed) {
            Some(index) => Share::whole(
                false,
                format!(
                    "{} on {} ({} of {})",
                    verdict_of(&trials[index].outcome).words(),
                    group.name,
                    index + 1,
                    group.cases.len()
                ),
            ),
            None => {
                let most = trials
                    .iter()
                    .map(|trial| budget_percent(self.exercise, trial))
                    .max()
                    .unwrap_or(0);
                Share::whole(true, format!("at most {most}% of the step budget on {}", group.name))
            }
        };
        self.trials.extend(trials);
        Ok(share)
    }
}

pub fn budget_percent(exercise: &Exercise, trial: &Trial) -> u64 {
    (trial.outcome.usage.steps * 100).div_ceil(exercise.problem.budget(&trial.case.input))
}
