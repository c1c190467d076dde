//! Mistakes that look the same in every problem.

use problem::{Mistake, Problem, RatedTrial, Trial};

use crate::{Verdict, verdict_of};

/// A few debug prints cannot be what took a run over the step limit.
pub const MANY_PRINTS: u64 = 100;
/// A stack that overflows in fewer steps than this has one huge frame, not endless calls.
const RUNAWAY_STEPS: u64 = 10_000;

/// Given the smallest failure of its sort, and all the trials.
pub fn mistake(problem: &dyn Problem, smallest: &Trial, all: &[RatedTrial]) -> Option<Mistake> {
    let is_tiny = problem.is_tiny(&smallest.case.input);
    let mut ordinary =
        all.iter().map(|rated| rated.trial).filter(|trial| trial.case.kind.is_ordinary());
    let leaves_bounds = |trial: &Trial| trial.panicked_with("out of bounds");
    let (id, message) = match verdict_of(&smallest.outcome) {
        Verdict::Panic if smallest.panicked_with("not yet implemented") => {
            ("unfinished", "Your code reached a `todo!()`. Replace it with your own code.")
        }
        Verdict::EarlyExit => (
            "exits",
            "Your function must return its answer to the grader. It must not end the program.",
        ),
        Verdict::TooMuchOutput if is_tiny => (
            "print-flood",
            "Your code prints without end, even on a tiny input. Look at the loop around the print.",
        ),
        Verdict::StackOverflow if is_tiny && smallest.outcome.usage.steps > RUNAWAY_STEPS => (
            "endless-recursion",
            "Your recursion does not end, even on a tiny input. Does every call move towards a base case, and is that case tested first?",
        ),
        Verdict::OutOfMemory if is_tiny => (
            "runaway-memory",
            "Your code uses more and more memory, even on a tiny input. Does a loop add to a list or a queue without end?",
        ),
        Verdict::TooManySteps if is_tiny => (
            "endless-loop",
            "Your code does not finish, even on a tiny input. Does each turn of every loop bring it nearer to its end?",
        ),
        Verdict::TooManySteps | Verdict::TooMuchOutput
            if smallest.outcome.usage.prints >= MANY_PRINTS =>
        {
            (
                "work-for-prints",
                "Your prints probably took this run over the step limit. A print itself is almost free, but a loop or a `format!` that is there only to print is real work. Remove that code, and grade again.",
            )
        }
        Verdict::Panic if smallest.panicked_with(&u64::MAX.to_string()) => (
            "out-of-bounds",
            "An index is -1, or it is a `usize::MAX` that means \"none\". Test a number before you write `as usize`. Note that `-1 % 4` is -1 in Rust, not 3 (see \"Numbers\" in docs/rust.md).",
        ),
        Verdict::Panic if leaves_bounds(smallest) && !ordinary.clone().any(leaves_bounds) => (
            "fixed-size",
            "An index is too large, but only on large or unusual inputs. Does a table have a fixed size? Take its size from the input.",
        ),
        Verdict::Panic if leaves_bounds(smallest) => (
            "out-of-bounds",
            "An index is too large. Compare it with the length in the message. The last index is always 1 less than the length.",
        ),
        Verdict::Panic if smallest.panicked_with("subtract with overflow") => (
            "below-zero",
            "A subtraction goes below 0, and a `usize` cannot do that, even for a moment. Test first, or add before you subtract (see \"Numbers\" in docs/rust.md).",
        ),
        Verdict::Panic if smallest.panicked_with("with overflow") => (
            "overflow",
            "A number becomes too large for its type. Is the type too small? Or do you add to a `MAX` that means \"infinity\"?",
        ),
        Verdict::WrongAnswer if ordinary.all(|trial| trial.answer() == smallest.answer()) => {
            return Some(Mistake::guessed(
                "constant-answer",
                "Your function gives the same answer for every input. Does your code work anything out, and does it return that result?",
            ));
        }
        _ => return None,
    };
    Some(Mistake::new(id, message))
}
