//! A problem whose function takes and returns plain Rust values. All else follows from its types.

mod cases;
mod parts;
mod signature;
mod value;

use fastrand::Rng;

use crate::Mistake;
pub use value::Value;

pub trait PlainProblem: Sync + Sized + 'static {
    /// The function's argument, or a tuple of them. A `Vec` stands for a slice, and a `String` for
    /// a `&str`.
    type Input: Value;
    type Answer: Value;

    /// The function that the student writes.
    const SIGNATURE: &str;
    /// The file that [`Self::answer`] calls, which has that function too.
    const ORACLE: &str;
    /// What [`Self::is_legal`] asks for, in words.
    const LIMITS: &str;
    /// Even code that tries every choice must finish an input of this size.
    const SMALL_SIZE: usize;
    const LARGEST_SIZE: usize;
    const SHORTCUTS: &[Shortcut<Self>] = &[];

    fn answer(input: &Self::Input) -> Self::Answer;
    fn is_legal(input: &Self::Input) -> bool;
    /// What the work grows with, such as a list's length.
    fn size_of(input: &Self::Input) -> usize;
    /// At least four times what a slow style of the method takes.
    fn most_steps(input: &Self::Input) -> u64;
    /// As on the task page.
    fn examples() -> Vec<Self::Input>;
    /// A legal input of about this size, which is at least 1.
    fn random_input(random: &mut Rng, size: usize) -> Self::Input;

    /// Inputs that chance would not give. To fail only these costs a few points.
    fn edge_cases() -> Vec<Self::Input> {
        Vec::new()
    }

    /// For a problem with several right answers. `best` is the oracle's.
    fn is_right(_: &Self::Input, best: &Self::Answer, given: &Self::Answer) -> bool {
        best == given
    }
}

/// A tempting method that does not always work. The grader picks cases that it fails, so that it
/// cannot pass for the real method, and it names the mistake.
pub struct Shortcut<P: PlainProblem> {
    pub mistake: Mistake,
    pub answer: fn(&P::Input) -> P::Answer,
}
