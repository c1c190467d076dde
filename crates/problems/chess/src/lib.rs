//! Counting paths on a chessboard. An input is the grid `[[x, y], [a, b]]`.

mod cases;
mod diagnose;
mod draw;
mod exercises;
mod format;
mod hints;
mod mistakes;
mod oracle;
mod pieces;
mod replay;
mod technique;

use fastrand::Rng;
use problem::replay::Lesson;
use problem::{
    Answers, Board, Case, FailureGroup, Grid, InputError, Inputs, Pictures, RatedTrial, Rules,
    Sizes, Suite, Trial, as_solution,
};

pub use exercises::DFS;

const SIDE: i64 = 8;
/// The most moves in a trip that counts as short.
const SHORT_TRIP: i64 = 4;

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

impl Rules for Chess {
    fn signature(&self) -> &'static str {
        "pub fn count_paths(from: puzzles::chess::Square, to: puzzles::chess::Square) -> u64"
    }

    fn adapter(&self) -> String {
        let body = "let square = |at: usize| ::puzzles::chess::Square { x: cells[at] as usize, y: cells[at + 1] as usize };
                let paths: u64 = crate::count_paths(square(0), square(2));
                vec![paths as i64]";
        body.to_owned()
    }

    fn parse(&self, text: &str) -> Result<Inputs, InputError> {
        format::parse(text)
    }

    fn write(&self, input: &Grid) -> String {
        format::write(input)
    }

    fn solve(&self, input: &Grid) -> Vec<i64> {
        let trip = Trip::of(input);
        vec![oracle::paths(trip.right(), trip.up())]
    }

    fn suite(&self, _: &mut Rng) -> Suite {
        cases::suite()
    }

    fn step_limit(&self, input: &Grid) -> u64 {
        6_000_000 + 12_000 * self.solve(input)[0].cast_unsigned()
    }
}

impl Answers for Chess {
    fn shows_method(&self, trials: &[Trial]) -> bool {
        technique::shows_method(trials)
    }

    fn mistakes<'a>(&self, rated: &[RatedTrial<'a>]) -> Vec<FailureGroup<'a>> {
        diagnose::mistakes(rated)
    }

    fn oracle_solution(&self) -> Option<String> {
        let entry = format!(
            "{} {{
    oracle::paths(to.x as i64 - from.x as i64, to.y as i64 - from.y as i64) as u64
}}",
            self.signature()
        );
        Some(as_solution(include_str!("oracle.rs"), &entry))
    }
}

impl Sizes for Chess {
    fn is_tiny(&self, input: &Grid) -> bool {
        Trip::of(input).length() <= SHORT_TRIP
    }

    fn small_area(&self) -> usize {
        4
    }

    fn small_input(&self, random: &mut Rng) -> Option<Grid> {
        let (x, y) = (random.i64(1..SIDE), random.i64(1..SIDE));
        Some(Trip { x, y, a: random.i64(x + 1..=SIDE), b: random.i64(y + 1..=SIDE) }.grid())
    }

    fn size(&self, input: &Grid) -> (usize, u64) {
        (input.area(), Trip::of(input).length().unsigned_abs())
    }
}

impl Pictures for Chess {
    fn draw(&self, case: &Case, _answer: Option<&[i64]>) -> String {
        draw::path_counts(&case.input)
    }

    fn board(&self, input: &Grid) -> Board {
        replay::board(input)
    }

    fn lesson(&self) -> Option<&dyn Lesson> {
        Some(self)
    }
}
