//! Which inputs are small, and how to make a failing one smaller.

use fastrand::Rng;

use crate::{Case, Grid, Trial};

/// With the defaults, a student is shown the smallest graded case that fails.
pub trait Sizes {
    /// Whether even the slowest method ends soon on this input, so that a run that does not is
    /// endless.
    fn is_tiny(&self, input: &Grid) -> bool {
        input.area() <= 9
    }

    /// Whether an input can be drawn, and typed into a command.
    fn fits_on_screen(&self, input: &Grid) -> bool {
        input.area() <= 150
    }

    /// Orders counterexamples: the least is the best to show.
    fn size(&self, input: &Grid) -> (usize, u64) {
        (input.area(), input.cells().iter().map(|cell| cell.unsigned_abs()).sum())
    }

    /// The most cells that a good counterexample has.
    fn small_area(&self) -> usize {
        24
    }

    /// An input of at most that many cells, to look for a small counterexample among.
    fn small_input(&self, _: &mut Rng) -> Option<Grid> {
        None
    }

    /// Graded inputs that are smaller or simpler than this one, the smallest first.
    fn shrink<'a>(&self, _: &'a Grid) -> Box<dyn Iterator<Item = Grid> + 'a> {
        Box::new(std::iter::empty())
    }

    /// Inputs to show in place of a shrunk one that is too plain to teach anything, the best first.
    fn clearer_inputs(&self, _shrunk: &Grid) -> Vec<Grid> {
        Vec::new()
    }

    /// Whether the large cases so far show that the `next` one would go over its step limit too.
    /// It is then not run. It counts as failed, and so do all the cases after it.
    fn is_surely_too_slow(&self, _so_far: &[Trial], _next: &Case) -> bool {
        false
    }

    /// What the depth of a recursion grows with.
    fn length(&self, input: &Grid) -> usize {
        input.cols()
    }

    /// Words for such a length.
    fn name_length(&self, length: usize) -> String {
        format!("{length} columns")
    }
}
