//! The fewest punches through a town. A cell is 0 if open and 1 if blocked.

mod cases;
mod diagnose;
mod draw;
pub mod exercises;
mod mistakes;
mod replay;
mod technique;

use anyhow::Result;
use fastrand::Rng;
use grids::input::{self, Cells};
use grids::oracles::punch::{self as oracle, BLOCKED, OPEN};
use runner::{CallGraph, Glue};

use crate::problem::as_solution;
use crate::problem::method;
use crate::replay::Lesson;
use crate::smaller;
use crate::{
    Board, Case, FailureGroup, Grid, InputError, Inputs, Mistake, Problem, RatedTrial, RunEvent,
    Suite, Technique, TechniqueResult, Trial, WorkingSolution,
};

/// How an open cell and a blocked cell are typed.
const SYMBOLS: [char; 2] = ['.', '#'];

struct Punch;

impl Problem for Punch {
    fn glue(&self) -> Glue {
        Glue {
            signature: "pub fn min_punches(town: &puzzles::punch::Town) -> usize",
            adapter: "let town = ::puzzles::punch::Town::from_cells(cols, &cells);
                let punches: usize = crate::min_punches(&town);
                vec![punches as i64]",
        }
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

    fn solver_source(&self) -> Option<&'static str> {
        Some(include_str!("../../../grids/src/oracles/punch.rs"))
    }

    fn oracle_solution(&self) -> Option<String> {
        let entry = format!(
            "{} {{
    let cells = Grid::from_fn(town.rows(), town.cols(), |row, col| town.is_blocked(row, col).into());
    oracle::Rules::default().fewest_punches(&cells) as usize
}}",
            self.glue().signature
        );
        Some(as_solution(self.solver_source()?, &entry))
    }

    fn suite(&self, random: &mut Rng) -> Suite {
        cases::suite(random)
    }

    /// The logarithm pays for keeping the counts in a `BTreeMap`.
    fn budget(&self, input: &Grid) -> u64 {
        5_000_000 + 1_800 * input.area() as u64 * u64::from(input.area().ilog2())
    }

    fn is_surely_too_slow(&self, so_far: &[Trial], next: &Case) -> bool {
        cases::is_surely_too_slow(so_far, next)
    }

    fn shows_method(&self, trials: &[Trial]) -> bool {
        technique::shows_method(trials)
    }

    fn lookalike_method(&self, trials: &[Trial], graph: &CallGraph) -> Option<Mistake> {
        if technique::only_sweeps(trials, graph) { Some(mistakes::ONE_SWEEP) } else { None }
    }

    fn inputs_to_watch(&self) -> Vec<Grid> {
        vec![cases::town(".....#/..#..#/...###/#.##../..#...")]
    }

    fn method_at_work(
        &self,
        input: &Grid,
        events: &[RunEvent],
        graph: &CallGraph,
        technique: Technique,
    ) -> Option<TechniqueResult> {
        let evidence = "your search spreads from cell to cell";
        if method::spreads(events, 3, input.cols()) {
            Some(method::seen(evidence, graph, technique))
        } else {
            None
        }
    }

    fn judge(&self, solution: &WorkingSolution, _: Technique) -> Result<TechniqueResult> {
        technique::judge(solution)
    }

    fn small_area(&self) -> usize {
        40
    }

    fn small_input(&self, random: &mut Rng) -> Grid {
        let side = random.usize(2..=6);
        let (other_side, density) = (random.usize(2..=self.small_area() / side), random.f64());
        let town = cases::random_town(random, side, other_side, density);
        if random.bool() { town } else { town.transposed() }
    }

    fn shrink<'a>(&self, input: &'a Grid) -> Box<dyn Iterator<Item = Grid> + 'a> {
        let cuts = smaller::cuts(input, 2).map(cases::with_open_corners);
        let opened = |cell| if cell == BLOCKED { vec![OPEN] } else { Vec::new() };
        Box::new(cuts.chain(smaller::simplifications(input, opened)))
    }

    fn draw(&self, case: &Case, _answer: Option<&[i64]>) -> String {
        draw::before_and_after(&case.input)
    }

    fn mistakes<'a>(&self, rated: &[RatedTrial<'a>]) -> Vec<FailureGroup<'a>> {
        diagnose::mistakes(rated)
    }

    fn explain_method(&self, input: &Grid, technique: Technique) -> String {
        draw::method(input, technique)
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
