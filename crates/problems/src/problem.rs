//! What the grader asks of a problem.

use fastrand::Rng;
use runner::Glue;

use crate::replay::Lesson;
use crate::{Case, Grid, InputError, Inputs, Mistake, Suite, Technique, Trial};

/// An input is a [`Grid`] and an answer is a list of numbers; each problem gives them meaning.
/// The defaults suit a problem whose answer is one number.
pub trait Problem: Sync {
    fn glue(&self) -> Glue;

    /// Reads every input in a file, as people type them.
    fn parse(&self, text: &str) -> Result<Inputs, InputError>;

    /// The canonical text of an input.
    fn write(&self, input: &Grid) -> String;

    /// The oracle. It uses another method than the one taught, as every student gets its source.
    fn solve(&self, input: &Grid) -> Vec<i64>;

    /// The oracle as a file that a student could hand in.
    fn oracle_solution(&self) -> Option<String> {
        None
    }

    /// What is wrong with an answer, if anything.
    fn fault(&self, case: &Case, answer: &[i64]) -> Option<String> {
        (answer != case.expected).then(|| {
            format!(
                "The answer is {}, and yours is {}.",
                self.show(&case.expected),
                self.show(answer)
            )
        })
    }

    /// An answer as `run` prints it.
    fn show(&self, answer: &[i64]) -> String {
        unsigned_list(answer)
    }

    fn suite(&self, random: &mut Rng) -> Suite;

    /// The most steps that a run on this input may take.
    fn budget(&self, input: &Grid) -> u64;

    /// The most cells that a counterexample should have.
    fn small_area(&self) -> usize;

    /// A graded input of at most that many cells, to look for a small counterexample among.
    fn small_input(&self, random: &mut Rng) -> Grid;

    /// Orders counterexamples: the least is the best to show.
    fn size(&self, input: &Grid) -> (usize, u64) {
        (input.area(), input.cells().iter().map(|cell| cell.unsigned_abs()).sum())
    }

    /// Graded inputs that are smaller or simpler than this one, the boldest first.
    fn shrink<'a>(&self, input: &'a Grid) -> Box<dyn Iterator<Item = Grid> + 'a>;

    /// A picture of the right answer, beside the solution's if it gave one.
    fn draw(&self, case: &Case, answer: Option<&[i64]>) -> String;

    /// The worked answer.
    fn explain(&self, input: &Grid) -> String {
        self.draw(&Case { input: input.clone(), expected: self.solve(input), purpose: "" }, None)
    }

    /// The method that an exercise teaches, worked through.
    fn explain_method(&self, input: &Grid, _: Technique) -> String {
        self.explain(input)
    }

    /// Names the mistake behind the failures among all these trials, if the evidence is clear.
    fn diagnose(&self, trials: &[Trial]) -> Option<Mistake>;

    /// What a trace is replayed on.
    fn board(&self, input: &Grid) -> Board;

    /// Without one, a run is replayed with no clue, and nothing is compared.
    fn lesson(&self) -> Option<&dyn Lesson> {
        None
    }
}

/// A grid of labels, and how a traced call's coordinates lie on it.
pub struct Board {
    pub cols: usize,
    /// Row by row, from the top.
    pub labels: Vec<String>,
    /// The names of the two coordinates.
    pub axes: [&'static str; 2],
    /// From coordinates to a row and a column, which may lie outside the board.
    pub place: fn(i64, i64) -> (i64, i64),
}

impl Board {
    pub(crate) fn of_cells(input: &Grid, label: fn(i64) -> String) -> Board {
        let labels = input.cells().iter().map(|&cell| label(cell)).collect();
        Board { cols: input.cols(), labels, axes: ["row", "col"], place: |row, col| (row, col) }
    }
}

/// Answers travel as `i64`, but these were unsigned in the solution.
pub(crate) fn unsigned_list(values: &[i64]) -> String {
    values.iter().map(|value| value.cast_unsigned().to_string()).collect::<Vec<_>>().join(" ")
}
