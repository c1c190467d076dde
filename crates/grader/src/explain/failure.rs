//! Plain words for a run that gave no answer, whatever the problem.

use runner::{Failure, Limits, Outcome};

use crate::Verdict;
use crate::measure::FILE_TIME;

/// So many prints, in a run that never finished, are a flood.
const FLOOD: u64 = 100_000;
/// A stack this deep, on a small input, is a recursion that never ends.
const RUNAWAY_STACK: u64 = 4 << 20;

pub fn verdict_of(outcome: &Outcome) -> Verdict {
    match &outcome.result {
        Ok(_) => Verdict::WrongAnswer,
        Err(Failure::Panic { .. }) => Verdict::Panic,
        Err(Failure::Steps) if outcome.usage.prints > FLOOD.max(outcome.usage.steps / 8) => {
            Verdict::TooMuchOutput
        }
        Err(Failure::Steps)
            if outcome.usage.peak_stack > RUNAWAY_STACK.max(outcome.usage.steps / 2) =>
        {
            Verdict::StackOverflow
        }
        Err(Failure::Steps) => Verdict::TooManySteps,
        Err(Failure::Stack) => Verdict::StackOverflow,
        Err(Failure::Heap) => Verdict::OutOfMemory,
        Err(Failure::Time) => Verdict::OutOfTime,
        Err(Failure::Output) => Verdict::TooMuchOutput,
        Err(Failure::Exit) => Verdict::EarlyExit,
    }
}

/// What happened to a run of `file`, or nothing if it returned.
pub fn describe_failure(outcome: &Outcome, limits: Limits, file: &str) -> Option<String> {
    Some(match (outcome.result.as_ref().err()?, verdict_of(outcome)) {
        (Failure::Panic { message, line }, _) => describe_panic(message, *line, file),
        (_, Verdict::TooMuchOutput) => {
            "Your code printed far too much, and was stopped.".to_owned()
        }
        (_, Verdict::StackOverflow) => {
            "Your code ran out of stack: a recursion does not end, or a local array is huge."
                .to_owned()
        }
        (Failure::Steps, _) => format!(
            "Your code was stopped at its limit of {} steps: a loop does not end, or it does far too much work.",
            text::number(limits.steps)
        ),
        (Failure::Heap, _) => format!(
            "Your code was stopped because it asked for more than {} of memory.",
            text::bytes(limits.heap_bytes)
        ),
        (Failure::Time, _) => format!(
            "Your code ran out of time, but not out of steps: it sleeps, waits for a lock, or copies huge amounts of memory. A small test may take 3 s, and all the tests together {} s.",
            FILE_TIME.as_secs()
        ),
        _ => "Your code ended the program, as `process::exit` does. Return the answer instead."
            .to_owned(),
    })
}

fn describe_panic(message: &str, line: Option<u32>, file: &str) -> String {
    let place = match line {
        Some(line) => format!("at {file}:{line}"),
        None => "inside a library call".to_owned(),
    };
    let mut words = format!("Your code panicked {place}: {}", with_names_for_huge_numbers(message));
    if message.contains("subtract with overflow") {
        words += ". A `usize` cannot go below 0.";
    }
    words
}

/// Nobody knows these by their digits.
pub fn with_names_for_huge_numbers(text: &str) -> String {
    text.replace(&u64::MAX.to_string(), "the largest `usize`")
        .replace(&i64::MAX.to_string(), "the largest `i64`")
}
