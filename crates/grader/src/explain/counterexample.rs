//! Presents an input that a solution fails on.

use anyhow::Result;
use problems::Exercise;
use runner::{Failure, Job, Limits, Outcome, Program};

use super::shrink::Failing;
use crate::measure::trials::{graded_job, hit_backstop};
use crate::{Counterexample, describe_failure};

/// An input above this is neither drawn nor typed into a command.
pub const SHOWN_AREA: usize = 150;
const SHOWN_LINES: usize = 6;

/// Where a large failing input can be had: the seed, and the name that `cases` gives it.
pub struct Origin {
    pub seed: Option<u64>,
    pub case_name: String,
    /// What `run` needs to find the same file.
    pub flags: String,
}

pub fn present(
    program: &Program,
    exercise: &Exercise,
    file: &str,
    failing: &Failing,
    origin: Origin,
) -> Result<Counterexample> {
    let Failing { case, outcome } = failing;
    let (problem, name) = (exercise.problem, exercise.name);
    let job = graded_job(problem, &case.input);
    let answer = outcome.result.as_deref().ok();
    let reason = describe_failure(outcome, job.limits, file)
        .or_else(|| problem.fault(case, answer?))
        .unwrap_or_default();
    let input = problem.write(&case.input);

    // Prints are muted while marking, and what got past that may be from several cases.
    let printed = if hit_backstop(&failing.trial()) || spent_its_budget_in_silence(outcome) {
        outcome.printed.clone()
    } else {
        program
            .run_one(Job { limits: Limits { printed_bytes: 2_000, ..job.limits }, ..job })?
            .printed
    };
    let mut lines: Vec<String> =
        printed.lines().take(SHOWN_LINES).map(|line| text::one_line(line, 70)).collect();
    lines.extend(printed.lines().nth(SHOWN_LINES).map(|_| "...".to_owned()));

    let (drawing, reproduce) = if case.input.area() <= SHOWN_AREA {
        let typed = input.lines().collect::<Vec<_>>().join(" / ");
        (
            problem.draw(case, answer),
            format!("echo \"{typed}\" | cargo xtask run {name}{}", origin.flags),
        )
    } else if let Origin { seed: Some(seed), case_name, flags } = origin {
        (
            String::new(),
            format!(
                "cargo xtask cases {name} --seed {seed} --out target/cases && cargo xtask run {name} target/cases/{case_name}.in{flags}"
            ),
        )
    } else {
        (String::new(), format!("cargo xtask grade {name}"))
    };
    Ok(Counterexample {
        input,
        expected: problem.show(&case.expected),
        actual: answer.map_or_else(|| reason.clone(), |answer| problem.show(answer)),
        reason,
        drawing,
        printed: lines.join("\n"),
        reproduce,
    })
}

/// A second run would take the whole budget again, and have no prints to show.
fn spent_its_budget_in_silence(outcome: &Outcome) -> bool {
    outcome.result == Err(Failure::Steps) && outcome.usage.prints == 0 && outcome.printed.is_empty()
}
