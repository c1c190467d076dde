//! Mistakes that look the same in every problem.

use problems::{Mistake, Trial};

use crate::{Verdict, verdict_of};

/// Given the smallest failure.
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
