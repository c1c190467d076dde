//! Presents an input that a solution fails on.

use problem::Exercise;
use runner::describe_failure;

use crate::Counterexample;
use crate::diagnose::FailingInput;
use crate::evidence::Evidence;

const SHOWN_LINES: usize = 6;
/// A longer input is given by its name, where it has one.
const LONGEST_TYPED: usize = 100;

/// Writes the commands that a report offers. Each works in a POSIX shell, PowerShell and cmd.
#[derive(Debug)]
pub struct Commands {
    /// There is none to tell if it is a secret.
    pub seed: Option<u64>,
    /// What `run` needs to find the same file.
    pub flags: String,
}

impl Commands {
    pub(super) fn reproduce(&self, exercise: &Exercise, failing: &FailingInput) -> String {
        let (Exercise { name, problem, .. }, flags) = (exercise, &self.flags);
        let input = &failing.case.input;
        if problem.fits_on_screen(input) {
            let typed = problem.write(input).lines().collect::<Vec<_>>().join(" / ");
            let has_name = failing.case_name.is_some() && self.seed.is_some();
            if typed.len() <= LONGEST_TYPED || !has_name {
                return format!("echo \"{typed}\" | cargo xtask run {name}{flags}");
            }
        }
        let case = failing.case_name.as_ref().expect("a large input is one of the graded cases");
        // Without the seed, the case of that name is still of the same shape and kind.
        let seed = self.seed.filter(|&seed| seed != 0).map(|seed| format!(" --seed {seed}"));
        format!("cargo xtask run {name} --case {case}{}{flags}", seed.unwrap_or_default())
    }

    pub(super) fn replay(&self, exercise: &Exercise, failing: &FailingInput) -> Option<String> {
        let fits = exercise.problem.fits_on_screen(&failing.case.input);
        if !fits {
            return None;
        }
        Some(format!("{} --trace run.html", self.reproduce(exercise, failing)))
    }
}

/// What is wrong, in one sentence.
pub fn reason(evidence: &Evidence, FailingInput { case, outcome, .. }: &FailingInput) -> String {
    let problem = evidence.exercise.problem;
    let reason = match &outcome.result {
        Ok(answer) => problem.fault(case, answer),
        Err(_) => {
            describe_failure(outcome, problem.job(&case.input).limits, &evidence.source.label)
        }
    };
    with_names_for_huge_numbers(&reason.expect("the run failed"))
}

pub fn present(evidence: &Evidence, failing: &FailingInput, commands: &Commands) -> Counterexample {
    let FailingInput { case, outcome, .. } = failing;
    let (problem, printed) = (evidence.exercise.problem, &evidence.printed);
    let answer = outcome.result.as_deref().ok();
    let reason = reason(evidence, failing);

    let mut lines: Vec<String> =
        printed.lines().take(SHOWN_LINES).map(|line| text::one_line(line, 70)).collect();
    if printed.lines().count() > SHOWN_LINES {
        lines.push("...".to_owned());
    }

    Counterexample {
        input: problem.write(&case.input),
        expected: problem.show(&case.expected),
        actual: answer.map_or_else(|| reason.clone(), |answer| problem.show(answer)),
        reason,
        drawing: if problem.fits_on_screen(&case.input) {
            problem.draw(case, answer)
        } else {
            String::new()
        },
        printed: lines.join("\n"),
        reproduce: commands.reproduce(evidence.exercise, failing),
    }
}

/// Nobody knows these by their digits.
fn with_names_for_huge_numbers(text: &str) -> String {
    text.replace(&u64::MAX.to_string(), "the largest `usize`")
        .replace(&i64::MAX.to_string(), "the largest `i64`")
}
