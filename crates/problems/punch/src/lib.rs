//! The fewest punches through a town. A cell is 0 if open and 1 if blocked.

mod cases;
mod diagnose;
mod draw;
mod exercises;
mod hints;
mod mistakes;
mod oracle;
mod pieces;
mod replay;
mod technique;

use fastrand::Rng;
use grids::input::{self, Cells};
use problem::replay::Lesson;
use problem::{
    Answers, Board, Case, FailureGroup, Grid, InputError, Inputs, Mistake, Pictures, RatedTrial,
    Rules, Sizes, Suite, Trial, as_solution, smaller,
};
use runner::CallGraph;

pub use exercises::BFS;
use oracle::{BLOCKED, OPEN};

/// How an open cell and a blocked cell are typed.
const SYMBOLS: [char; 2] = ['.', '#'];

struct Punch;

impl Rules for Punch {
    fn signature(&self) -> &'static str {
        "pub fn min_punches(town: &puzzles::punch::Town) -> usize"
    }

    fn adapter(&self) -> String {
        let body = "let town = ::puzzles::punch::Town::from_cells(cols, &cells);
                let punches: usize = crate::min_punches(&town);
                vec![punches as i64]";
        body.to_owned()
    }

    fn parse(&self, text: &str) -> Result<Inputs, InputError> {
        input::read_grids(text, Cells::Symbols(&SYMBOLS), blocked_corner)
    }

    fn write(&self, input: &Grid) -> String {
        input.sized_text(symbol, "")
    }

    fn solve(&self, input: &Grid) -> Vec<i64> {
        vec![oracle::Rules::default().fewest_punches(input)]
    }

    fn suite(&self, random: &mut Rng) -> Suite {
        cases::suite(random)
    }

    /// The logarithm pays for keeping the counts in a `BTreeMap`.
    fn step_limit(&self, input: &Grid) -> u64 {
        5_000_000 + 1_800 * input.area() as u64 * u64::from(input.area().ilog2())
    }
}

impl Answers for Punch {
    fn lookalike_method(&self, trials: &[Trial], graph: &CallGraph) -> Option<Mistake> {
        if technique::only_sweeps(trials, graph) { Some(mistakes::ONE_SWEEP) } else { None }
    }

    fn mistakes<'a>(&self, rated: &[RatedTrial<'a>]) -> Vec<FailureGroup<'a>> {
        diagnose::mistakes(rated)
    }

    fn solver_source(&self) -> Option<&'static str> {
        Some(include_str!("oracle.rs"))
    }

    fn oracle_solution(&self) -> Option<String> {
        let entry = format!(
            "{} {{
    let cells = Grid::from_fn(town.rows(), town.cols(), |row, col| town.is_blocked(row, col).into());
    oracle::Rules::default().fewest_punches(&cells) as usize
}}",
            self.signature()
        );
        Some(as_solution(self.solver_source()?, &entry))
    }
}

impl Sizes for Punch {
    fn small_area(&self) -> usize {
        40
    }

    fn small_input(&self, random: &mut Rng) -> Option<Grid> {
        let side = random.usize(2..=6);
        let (other_side, density) = (random.usize(2..=self.small_area() / side), random.f64());
        let town = cases::random_town(random, side, other_side, density);
        Some(if random.bool() { town } else { town.transposed() })
    }

    fn shrink<'a>(&self, input: &'a Grid) -> Box<dyn Iterator<Item = Grid> + 'a> {
        let cuts = smaller::cuts(input, 2).map(cases::with_open_corners);
        let opened = |cell| if cell == BLOCKED { vec![OPEN] } else { Vec::new() };
        Box::new(cuts.chain(smaller::simplifications(input, opened)))
    }

    fn is_surely_too_slow(&self, so_far: &[Trial], next: &Case) -> bool {
        cases::is_surely_too_slow(so_far, next)
    }
}

impl Pictures for Punch {
    fn draw(&self, case: &Case, _answer: Option<&[i64]>) -> String {
        draw::before_and_after(&case.input)
    }

    fn board(&self, input: &Grid) -> Board {
        replay::board(input)
    }

    fn lesson(&self) -> Option<&dyn Lesson> {
        Some(self)
    }
}

fn symbol(cell: i64) -> String {
    SYMBOLS[cell as usize].to_string()
}

/// The index of a blocked corner, and the message for it.
fn blocked_corner(town: &Grid) -> Option<(usize, String)> {
    for (index, corner) in [(0, "top-left"), (town.area() - 1, "bottom-right")] {
        if town.cells()[index] == BLOCKED {
            let cause = format!("the {corner} corner is blocked; both corners must be open (`.`)");
            return Some((index, cause));
        }
    }
    None
}
