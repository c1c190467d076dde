//! Plain words for a run that gave no answer, whatever the problem.

use problems::{Mistake, Trial};
use runner::{Failure, Limits, Outcome};

use crate::Verdict;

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
        (Failure::Panic { message, line: Some(line) }, _) => format!("Your code panicked at {file}:{line}: {message}"),
        (Failure::Panic { message, line: None }, _) => format!("Your code panicked inside a library call: {message}"),
        (_, Verdict::TooMuchOutput) => "Your code flooded the output with prints, and was stopped.".to_owned(),
        (_, Verdict::StackOverflow) => "Your code overflowed the stack: its calls nest without end, or it has a huge local array.".to_owned(),
        (Failure::Steps, _) => format!("Your code was stopped at its budget of {} steps: it loops for ever, or does far too much work.", text::number(limits.steps)),
        (Failure::Heap, _) => format!("Your code was stopped for asking for more than {} of memory.", text::bytes(limits.heap_bytes)),
        (Failure::Time, _) => "Your code ran out of time, though not of steps: it sleeps, waits for a lock, or copies huge amounts of memory.".to_owned(),
        _ => "Your code ended the process, as `process::exit` does. Return the answer instead.".to_owned(),
    })
}

/// Mistakes that look the same in every problem, given the smallest failure.
pub fn general_mistake(smallest: &Trial) -> Option<Mistake> {
    // Even exponential work ends soon on an input this small.
    let is_tiny = smallest.case.input.area() <= 9;
    let (id, message) = match verdict_of(&smallest.outcome) {
        Verdict::Panic if smallest.panicked_with("not yet implemented") => {
            ("unfinished", "A `todo!()` is still in your code, and was reached.")
        }
        Verdict::EarlyExit => {
            ("exits", "Your function must return its answer to the grader, never end the process.")
        }
        Verdict::TooMuchOutput if is_tiny => (
            "print-flood",
            "Your code prints without end, even on a tiny input. Look at the loop around the print.",
        ),
        Verdict::StackOverflow if is_tiny && smallest.outcome.usage.steps > 10_000 => (
            "endless-recursion",
            "Your recursion does not end, even on a tiny input. Does every call move towards a base case, and is that case tested first?",
        ),
        Verdict::OutOfMemory if is_tiny => (
            "runaway-memory",
            "Your code uses ever more memory, even on a tiny input. Does a loop add to a list or a queue without end?",
        ),
        Verdict::TooManySteps if is_tiny => (
            "endless-loop",
            "Your code does not finish, even on a tiny input. Does each turn of every loop bring it nearer its end?",
        ),
        _ => return None,
    };
    Some(Mistake { id, message })
}
