//! What a solution's answers show.

use runner::CallGraph;

use crate::{Case, FailureGroup, Mistake, RatedTrial, Trial, method};

/// The defaults suit a problem whose answer is one number.
pub trait Answers {
    /// What is wrong with an answer, if anything.
    fn fault(&self, case: &Case, answer: &[i64]) -> Option<String> {
        if answer != case.expected {
            Some(format!(
                "The answer is {}, and yours is {}.",
                self.show(&case.expected),
                self.show(answer)
            ))
        } else {
            None
        }
    }

    /// Whether a wrong answer has the right main part, such as a cost without its route.
    fn is_half_right(&self, _: &Case, _answer: &[i64]) -> bool {
        false
    }

    /// What a report calls the main parts of the answers, and their second parts.
    fn part_names(&self) -> [&'static str; 2] {
        ["answers", "details"]
    }

    /// An answer as `run` prints it.
    fn show(&self, answer: &[i64]) -> String {
        unsigned_list(answer)
    }

    /// Whether the small cases show a method at work, though it may have slips in it. If they do
    /// not, the file is a guess, and earns only the examples.
    fn shows_method(&self, trials: &[Trial]) -> bool {
        method::follows_the_answers(&method::guess_proof(trials))
    }

    /// What a solution does in place of a method, if its answers only seem to show one.
    fn lookalike_method(&self, _: &[Trial], _: &CallGraph) -> Option<Mistake> {
        None
    }

    /// Why answers that show no method are still worth something, if they are.
    fn reason_for_some_credit(&self, _: &[Trial]) -> Option<&'static str> {
        None
    }

    /// Every mistake that the evidence supports, the most basic first.
    fn mistakes<'a>(&self, _: &[RatedTrial<'a>]) -> Vec<FailureGroup<'a>> {
        Vec::new()
    }

    /// The oracle's source, if a file that has much of it is not the student's own work.
    fn solver_source(&self) -> Option<&'static str> {
        None
    }

    /// The oracle as a file that a student could hand in.
    fn oracle_solution(&self) -> Option<String> {
        None
    }
}

/// An oracle's own source as a file that could be handed in. `entry` has the exercise's function.
pub fn as_solution(oracle: &str, entry: &str) -> String {
    format!(
        "use grid::Grid;\n\n{entry}\n\nmod oracle {{\n{oracle}}}\n\nmod grid {{\n{}}}\n",
        grids::GRID_SOURCE
    )
}

/// Answers travel as `i64`, but these were unsigned in the solution.
pub fn unsigned_list(values: &[i64]) -> String {
    values.iter().map(|value| value.cast_unsigned().to_string()).collect::<Vec<_>>().join(" ")
}
