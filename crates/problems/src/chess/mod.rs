//! Counting paths on a chessboard. An input is the grid `[[x, y], [a, b]]`.

mod diagnose;
mod parse;

use fastrand::Rng;
use runner::Glue;

use crate::grid::{panel, side_by_side};
use crate::{
    Board, Case, Exercise, Grid, Group, InputError, Inputs, Mistake, Problem, Suite, Technique,
    Trial,
};

const SIDE: i64 = 8;

pub static DFS: Exercise = Exercise {
    name: "chess-dfs",
    suffix: "chess",
    aliases: &["chessboard", "dfs"],
    problem: &Chess,
    technique: Technique::WalksEachPath,
    template: include_str!("../../templates/chess-dfs.rs"),
    hints: &[
        "Draw the paths from (1 1) to (3 2) as a tree, with a branch for each step. What are you counting in it?",
        "From any square there are two ways on. A branch ends on the target, which counts 1, or past it, which counts 0.",
        "Push the start. Then pop a square, count it if it is the target, and push its right and upper neighbours unless they pass the target. Mark nothing as visited: a second arrival is another path.",
    ],
};

struct Chess;

/// A start `(x, y)` and a target `(a, b)`.
#[derive(Clone, Copy)]
struct Trip {
    x: i64,
    y: i64,
    a: i64,
    b: i64,
}

impl Trip {
    fn of(input: &Grid) -> Trip {
        Trip { x: input[(0, 0)], y: input[(0, 1)], a: input[(1, 0)], b: input[(1, 1)] }
    }

    fn new([x, y, a, b]: [i64; 4]) -> Trip {
        Trip { x, y, a, b }
    }

    fn grid(self) -> Grid {
        Grid::from_rows(&[[self.x, self.y], [self.a, self.b]])
    }

    /// All 784 that are graded, shortest first.
    fn all() -> Vec<Trip> {
        let spans = || (1..=SIDE).flat_map(|from| (from + 1..=SIDE).map(move |to| (from, to)));
        let mut trips: Vec<Trip> =
            spans().flat_map(|(x, a)| spans().map(move |(y, b)| Trip { x, y, a, b })).collect();
        trips.sort_by_key(|trip| trip.length());
        trips
    }

    fn right(self) -> i64 {
        self.a - self.x
    }

    fn up(self) -> i64 {
        self.b - self.y
    }

    fn length(self) -> i64 {
        self.right() + self.up()
    }

    fn ends_on_edge(self) -> bool {
        self.a == SIDE || self.b == SIDE
    }
}

/// The ways to order so many steps right and so many up.
fn paths(right: i64, up: i64) -> i64 {
    if right < 0 || up < 0 {
        0
    } else {
        (1..=up).fold(1, |ways, step| ways * (right + step) / step)
    }
}

impl Problem for Chess {
    fn glue(&self) -> Glue {
        Glue {
            signature: "pub fn count_paths(from: puzzles::chess::Square, to: puzzles::chess::Square) -> u64",
            adapter: "let square = |at: usize| ::puzzles::chess::Square { x: cells[at] as usize, y: cells[at + 1] as usize };
                let paths: u64 = crate::count_paths(square(0), square(2));
                vec![paths as i64]",
        }
    }

    fn parse(&self, text: &str) -> Result<Inputs, InputError> {
        parse::parse(text)
    }

    fn write(&self, input: &Grid) -> String {
        let Trip { x, y, a, b } = Trip::of(input);
        format!("({x} {y})({a} {b})\n")
    }

    fn solve(&self, input: &Grid) -> Vec<i64> {
        let trip = Trip::of(input);
        vec![paths(trip.right(), trip.up())]
    }

    fn suite(&self, _: &mut Rng) -> Suite {
        let listed = |name, trips: &[[i64; 4]]| {
            Group::new(name, self, trips.iter().map(|&trip| Trip::new(trip).grid()))
        };
        let chosen = |name, test: &dyn Fn(Trip) -> bool| {
            Group::new(
                name,
                self,
                Trip::all().into_iter().filter(|&trip| test(trip)).map(Trip::grid),
            )
        };
        let names = ["short trips", "wide trips", "tall trips", "square trips", "to the far edges"];
        let kind = |trip: Trip| match trip.right() - trip.up() {
            _ if trip.ends_on_edge() => 4,
            _ if trip.length() <= 4 => 0,
            1.. => 1,
            ..0 => 2,
            0 => 3,
        };
        Suite {
            examples: listed("examples", &[[1, 1, 2, 2], [1, 1, 3, 3], [2, 2, 4, 3]]),
            correctness: names
                .iter()
                .enumerate()
                .map(|(index, name)| chosen(name, &|trip| kind(trip) == index))
                .collect(),
            efficiency: chosen("the longest trips", &|trip| trip.length() >= 12),
            // A search that stops only at the board's edge grows as its own start moves back,
            // so one run holds the target still and the other the start.
            probes: listed(
                "probes",
                &[
                    [3, 3, 8, 8],
                    [2, 2, 8, 8],
                    [1, 1, 8, 8],
                    [1, 1, 6, 6],
                    [1, 1, 7, 7],
                    [1, 1, 8, 8],
                ],
            ),
        }
    }

    fn budget(&self, input: &Grid) -> u64 {
        6_000_000 + 12_000 * self.solve(input)[0].cast_unsigned()
    }

    fn small_area(&self) -> usize {
        4
    }

    fn small_input(&self, random: &mut Rng) -> Grid {
        let (x, y) = (random.i64(1..SIDE), random.i64(1..SIDE));
        Trip { x, y, a: random.i64(x + 1..=SIDE), b: random.i64(y + 1..=SIDE) }.grid()
    }

    /// Every input is graded, shortest first, so none is left to try.
    fn shrink<'a>(&self, _: &'a Grid) -> Box<dyn Iterator<Item = Grid> + 'a> {
        Box::new(std::iter::empty())
    }

    fn size(&self, input: &Grid) -> (usize, u64) {
        (input.area(), Trip::of(input).length().unsigned_abs())
    }

    fn draw(&self, case: &Case, _answer: Option<&[i64]>) -> String {
        let trip = Trip::of(&case.input);
        let square = |row: usize, col: usize| match (col as i64, SIDE - row as i64) {
            (0, 0) => String::new(),
            (0, y) => format!("y={y}"),
            (x, 0) => format!("x={x}"),
            (x, y) if (x, y) == (trip.a, trip.b) => format!("[{}]", case.expected[0]),
            (x, y) if (x, y) == (trip.x, trip.y) => "(1)".to_owned(),
            (x, y) if (trip.x..=trip.a).contains(&x) && (trip.y..=trip.b).contains(&y) => {
                format!("{} ", paths(x - trip.x, y - trip.y))
            }
            _ => ". ".to_owned(),
        };
        let board = panel("paths to each square", SIDE as usize + 1, SIDE as usize + 1, square);
        format!("{}( ) start    [ ] target\n", side_by_side(&[board]))
    }

    fn diagnose(&self, trials: &[Trial]) -> Option<Mistake> {
        diagnose::diagnose(trials)
    }

    fn board(&self, input: &Grid) -> Board {
        let trip = Trip::of(input);
        let label = |square| match square {
            _ if square == (trip.a, trip.b) => "to",
            _ if square == (trip.x, trip.y) => "from",
            _ => "",
        };
        let squares = (1..=SIDE).rev().flat_map(|y| (1..=SIDE).map(move |x| (x, y)));
        let labels = squares.map(|square| label(square).to_owned()).collect();
        Board {
            cols: SIDE as usize,
            labels,
            axes: ["x", "y"],
            place: |x, y| (SIDE.wrapping_sub(y), x.wrapping_sub(1)),
        }
    }
}
