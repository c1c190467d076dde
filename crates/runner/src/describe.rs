//! Plain words for a run that gave no answer, whatever the problem.

use std::time::Duration;

use wire::Limits;

use crate::outcome::{Failure, Outcome};

/// For all of one file's runs together. Sound code takes a few seconds at most.
pub const TIME_FOR_A_FILE: Duration = Duration::from_secs(40);

/// What happened to a run of `file`, or nothing if it returned.
pub fn describe_failure(outcome: &Outcome, limits: Limits, file: &str) -> Option<String> {
    Some(match outcome.result.as_ref().err()? {
        Failure::Panic { message, line } => describe_panic(message, *line, file),
        _ if outcome.is_flood_of_prints() => {
            "Your code printed far too much, and was stopped.".to_owned()
        }
        _ if outcome.is_out_of_stack() => {
            "Your code ran out of stack: a recursion does not end, or a local array is huge."
                .to_owned()
        }
        Failure::Steps => format!(
            "Your code was stopped at its limit of {} steps: a loop does not end, or it does far too much work.",
            text::number(limits.steps)
        ),
        Failure::Heap => format!(
            "Your code was stopped because it asked for more than {} of memory.",
            text::bytes(limits.heap_bytes)
        ),
        Failure::Time => format!(
            "Your code ran out of time, but not out of steps: it sleeps, waits for a lock, or copies huge amounts of memory. A small test may take 3 s, and all the tests together {} s.",
            TIME_FOR_A_FILE.as_secs()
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
    let largest = u64::MAX.to_string();
    let advice = if message.contains("subtract with overflow") {
        ". A `usize` cannot go below 0."
    } else if message.contains(&largest) {
        ". That is the largest `usize`, which is what -1 becomes with `as usize`."
    } else {
        ""
    };
    format!("Your code panicked {place}: {}{advice}", message.replace(&largest, "`usize::MAX`"))
}
