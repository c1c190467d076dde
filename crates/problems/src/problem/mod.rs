//! What the grader asks of a problem.
//!
//! A [`Problem`]'s methods name the types in this folder, and each of those names a `Problem`.

pub mod exercise;
pub mod lesson;
pub mod method;

use anyhow::Result;
use fastrand::Rng;
use runner::{CallGraph, Glue, Job, Limits};

use crate::{
    Case, FailureGroup, Grid, Group, InputError, Inputs, Mistake, RatedTrial, RunEvent, Suite,
    Technique, TechniqueResult, Trial, WorkingSolution,
};
use lesson::Lesson;

const MIB: u64 = 1 << 20;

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

    /// The oracle's source, if a file that has much of it is not the student's own work.
    fn solver_source(&self) -> Option<&'static str> {
        None
    }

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

    fn suite(&self, random: &mut Rng) -> Suite;

    /// The step limit: the most steps that a run on this input may take.
    fn budget(&self, input: &Grid) -> u64;

    /// Whether the large cases so far show that the `next` one would go over its step limit too.
    /// It is then not run. It counts as failed, and so do all the cases after it.
    fn is_surely_too_slow(&self, _so_far: &[Trial], _next: &Case) -> bool {
        false
    }

    /// An input with the limits that it is marked under.
    fn job<'a>(&self, input: &'a Grid) -> Job<'a> {
        let area = input.area() as u64;
        let limits = Limits {
            steps: self.budget(input),
            // Room to recurse through every cell, so that `technique` judges recursion, not a
            // crash.
            stack_bytes: (32 * MIB + 512 * area).min(1024 * MIB),
            // Room to list every cell's moves before a search.
            heap_bytes: (256 * MIB).max(4096 * area).min(1024 * MIB).max(512 * area),
            printed_bytes: 0,
            // Enough to have the calls counted, which a diagnosis may need.
            traced_calls: 1,
        };
        Job { limits, cols: input.cols(), cells: input.cells(), switches: &[] }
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

    /// The inputs for recorded runs that [`Problem::method_at_work`] can read.
    fn inputs_to_watch(&self) -> Vec<Grid> {
        Vec::new()
    }

    /// The method that such a run shows, where the answers show none.
    fn method_at_work(
        &self,
        _: &Grid,
        _: &[RunEvent],
        _: &CallGraph,
        _: Technique,
    ) -> Option<TechniqueResult> {
        None
    }

    /// The evidence that such a run is by the method taught after all. It is asked for where
    /// [`Problem::judge`] finds another method, and has a suspicion that it may be wrong.
    fn confirm_method_taught(&self, _: &[RunEvent]) -> Option<TechniqueResult> {
        None
    }

    /// Why answers that show no method are still worth something, if they are.
    fn reason_for_some_credit(&self, _: &[Trial]) -> Option<&'static str> {
        None
    }

    /// Which method a solution uses, once it has been seen to work.
    fn judge(&self, solution: &WorkingSolution, technique: Technique) -> Result<TechniqueResult> {
        method::judge(solution, technique)
    }

    /// Whether even the slowest method ends soon on this input, so that a run that does not is
    /// endless.
    fn is_tiny(&self, input: &Grid) -> bool {
        input.area() <= 9
    }

    /// Whether an input is small enough to be a good counterexample.
    fn is_small(&self, input: &Grid) -> bool {
        input.area() <= self.small_area()
    }

    /// Whether an input can be drawn, and typed into a command.
    fn fits_on_screen(&self, input: &Grid) -> bool {
        input.area() <= 150
    }

    /// The most cells that a counterexample should have.
    fn small_area(&self) -> usize;

    /// A graded input of at most that many cells, to look for a small counterexample among.
    fn small_input(&self, random: &mut Rng) -> Grid;

    /// Orders counterexamples: the least is the best to show.
    fn size(&self, input: &Grid) -> (usize, u64) {
        (input.area(), input.cells().iter().map(|cell| cell.unsigned_abs()).sum())
    }

    /// Graded inputs that are smaller or simpler than this one, the smallest first.
    fn shrink<'a>(&self, input: &'a Grid) -> Box<dyn Iterator<Item = Grid> + 'a>;

    /// Inputs to show in place of a shrunk one that is too plain to teach anything, the best first.
    fn clearer_inputs(&self, _shrunk: &Grid) -> Vec<Grid> {
        Vec::new()
    }

    /// A picture of the right answer, beside the solution's if it gave one.
    fn draw(&self, case: &Case, answer: Option<&[i64]>) -> String;

    /// The method that an exercise teaches, worked through.
    fn explain_method(&self, input: &Grid, _: Technique) -> String {
        self.draw(&Case::solved(input.clone(), self.solve(input)), None)
    }

    /// Every mistake that the evidence supports, the most basic first.
    fn mistakes<'a>(&self, _: &[RatedTrial<'a>]) -> Vec<FailureGroup<'a>> {
        Vec::new()
    }

    /// What a trace is replayed on.
    fn board(&self, input: &Grid) -> Board {
        Board::of_cells(input, |cell| cell.to_string())
    }

    /// Without one, a run is replayed with no clue, and nothing is compared.
    fn lesson(&self) -> Option<&dyn Lesson> {
        None
    }
}

/// An oracle's own source as a file that could be handed in. `entry` has the exercise's function.
pub(crate) fn as_solution(oracle: &str, entry: &str) -> String {
    format!(
        "use grid::Grid;\n\n{entry}\n\nmod oracle {{\n{oracle}}}\n\nmod grid {{\n{}}}\n",
        include_str!("../../../grids/src/grid.rs")
    )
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

impl Case {
    /// An ordinary case, with the oracle's answer.
    pub fn new(problem: &dyn Problem, input: Grid) -> Case {
        let expected = problem.solve(&input);
        Case::solved(input, expected)
    }
}

impl Group {
    /// A group of ordinary cases.
    pub(crate) fn new(
        name: &'static str,
        problem: &dyn Problem,
        inputs: impl IntoIterator<Item = Grid>,
    ) -> Group {
        Group { name, cases: inputs.into_iter().map(|input| Case::new(problem, input)).collect() }
    }
}
