//! The fewest punches through a town. A cell is 0 if open and 1 if blocked.

mod cases;
mod diagnose;
mod draw;
mod oracle;

use fastrand::Rng;
use runner::Glue;

use crate::input::{self, Cells};
use crate::{
    Board, Case, Exercise, Grid, InputError, Inputs, Mistake, Problem, Suite, Technique, Trial,
};

const SYMBOLS: [char; 2] = ['.', '#'];
const OPEN: i64 = 0;
const BLOCKED: i64 = 1;

pub static BFS: Exercise = Exercise {
    name: "punch-bfs",
    suffix: "punch",
    aliases: &["punches", "bfs"],
    problem: &Punch,
    technique: Technique::NoRecursionOrPriorityQueue,
    template: include_str!("../../templates/punch-bfs.rs"),
    hints: &[
        "Do not track which walls are gone. Think of a punch as a move that costs 1, beside walking, which costs 0.",
        "Stand beside a wall, and draw every 2x2 square that holds it. Which cells could you be standing on after that one punch?",
        "One punch reaches the whole 3x3 block around the wall, whether those cells are open or not. Free steps go on the front of the deque, and punches on the back.",
        "A cell that was queued by a punch may later be reached for free. So keep its best count, and queue it again whenever that improves, in place of marking it visited.",
    ],
};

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
        input::read_grids(text, Cells::Symbols(&SYMBOLS), |town| {
            let (index, corner) = blocked_corner(town)?;
            Some((
                index,
                format!("the {corner} corner is blocked; both corners must be open (`.`)"),
            ))
        })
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
    fn budget(&self, input: &Grid) -> u64 {
        5_000_000 + 1_800 * input.area() as u64 * u64::from(input.area().ilog2())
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
        Box::new(
            input.cuts(2).map(cases::with_open_corners).chain(
                input.simplifications(|cell| Vec::from_iter((cell == BLOCKED).then_some(OPEN))),
            ),
        )
    }

    fn draw(&self, case: &Case, _answer: Option<&[i64]>) -> String {
        draw::before_and_after(&case.input)
    }

    fn diagnose(&self, trials: &[Trial]) -> Option<Mistake> {
        diagnose::diagnose(trials)
    }

    fn board(&self, input: &Grid) -> Board {
        Board::of_cells(input, symbol)
    }
}

fn symbol(cell: i64) -> String {
    SYMBOLS[cell as usize].to_string()
}

fn blocked_corner(town: &Grid) -> Option<(usize, &'static str)> {
    [(0, "top-left"), (town.area() - 1, "bottom-right")]
        .into_iter()
        .find(|&(index, _)| town.cells()[index] == BLOCKED)
}
