//! The cheapest route over a cylinder. An answer is the cost, then the rows.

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
    Answers, Board, Case, FailureGroup, Grid, InputError, Inputs, Pictures, RatedTrial, Rules,
    Sizes, Suite, Trial, as_solution, smaller, unsigned_list,
};

pub use exercises::{ITER, REC};

use cases::random_cylinder;

const MAX_WEIGHT: i64 = 1_000_000_000;

struct Cylinder;

impl Rules for Cylinder {
    fn signature(&self) -> &'static str {
        "pub fn shortest_path(grid: &puzzles::cylinder::Cylinder) -> puzzles::cylinder::Route"
    }

    fn adapter(&self) -> String {
        let body = "let grid = ::puzzles::cylinder::Cylinder::from_cells(cols, cells);
                let route: ::puzzles::cylinder::Route = crate::shortest_path(&grid);
                let mut answer = vec![route.cost; route.rows.len() + 1];
                for index in 0..route.rows.len() { answer[index + 1] = route.rows[index] as i64 }
                answer";
        body.to_owned()
    }

    fn parse(&self, text: &str) -> Result<Inputs, InputError> {
        input::read_grids(text, Cells::Numbers { most: MAX_WEIGHT }, |_| None)
    }

    fn write(&self, input: &Grid) -> String {
        input.sized_text(|weight| weight.to_string(), " ")
    }

    fn solve(&self, input: &Grid) -> Vec<i64> {
        oracle::solve(input)
    }

    fn suite(&self, random: &mut Rng) -> Suite {
        cases::suite(random)
    }

    /// The term in `cols` pays for copying a whole path at each cell.
    fn step_limit(&self, input: &Grid) -> u64 {
        5_000_000 + input.area() as u64 * (4_000 + 40 * input.cols().min(1_000) as u64)
    }
}

impl Answers for Cylinder {
    /// Any cheapest route is right, so the route is checked and never compared.
    fn fault(&self, case: &Case, answer: &[i64]) -> Option<String> {
        let (cost, rows) = split(answer);
        let least = case.expected[0];
        // The cost comes first, as the task lets a student leave the route for later.
        match route_cost(&case.input, rows) {
            Ok(sum) if sum == cost && cost == least => None,
            Ok(sum) if sum == cost => {
                Some(format!("Your route costs {cost}, but there is one that costs {least}."))
            }
            _ if cost != least => Some(format!("The lowest cost is {least}, and yours is {cost}.")),
            Ok(sum) => {
                Some(format!("Your cost, {cost}, is right, but your route adds up to {sum}."))
            }
            Err(flaw) => Some(flaw.describe(&case.input, rows)),
        }
    }

    fn is_half_right(&self, case: &Case, answer: &[i64]) -> bool {
        split(answer).0 == case.expected[0]
    }

    fn part_names(&self) -> [&'static str; 2] {
        ["costs", "routes"]
    }

    fn show(&self, answer: &[i64]) -> String {
        let (cost, rows) = split(answer);
        format!("cost {cost}\nrows {}", unsigned_list(rows))
    }

    fn shows_method(&self, trials: &[Trial]) -> bool {
        technique::shows_method(trials)
    }

    fn reason_for_some_credit(&self, trials: &[Trial]) -> Option<&'static str> {
        let reason = "your routes are legal and add up, but they are not the cheapest";
        if technique::walks_legally(trials) { Some(reason) } else { None }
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
    let answer = oracle::solve(&Grid::from_fn(grid.rows(), grid.cols(), |row, col| grid.weight(row, col)));
    puzzles::cylinder::Route {{ cost: answer[0], rows: answer[1..].iter().map(|&row| row as usize).collect() }}
}}",
            self.signature()
        );
        Some(as_solution(self.solver_source()?, &entry))
    }
}

impl Sizes for Cylinder {
    fn small_area(&self) -> usize {
        24
    }

    fn small_input(&self, random: &mut Rng) -> Option<Grid> {
        let cols = random.usize(1..=6);
        let rows = random.usize(1..=self.small_area() / cols);
        let weights = [0..=2, 1..=9, -9..=9, MAX_WEIGHT / 2..=MAX_WEIGHT, -MAX_WEIGHT..=MAX_WEIGHT];
        let weights = weights[random.usize(..weights.len())].clone();
        Some(random_cylinder(random, rows, cols, weights))
    }

    fn shrink<'a>(&self, input: &'a Grid) -> Box<dyn Iterator<Item = Grid> + 'a> {
        let mut sorted = input.cells().to_vec();
        sorted.sort_unstable();
        sorted.dedup();
        let ranks = input.map(|weight| sorted.partition_point(|&other| other < weight) as i64);
        let rescaled = [
            ranks,
            input.map(|weight| weight / 10),
            input.map(|weight| weight / 2),
            input.map(leading_digit),
        ];
        let simpler = |weight: i64| vec![0, 1, leading_digit(weight), leading_digit(weight / 2)];
        Box::new(
            smaller::cuts(input, 1).chain(rescaled).chain(smaller::simplifications(input, simpler)),
        )
    }

    fn clearer_inputs(&self, shrunk: &Grid) -> Vec<Grid> {
        cases::with_distinct_weights(shrunk)
    }
}

impl Pictures for Cylinder {
    fn draw(&self, case: &Case, answer: Option<&[i64]>) -> String {
        draw::routes(case, answer)
    }

    fn board(&self, input: &Grid) -> Board {
        replay::board(input)
    }

    fn lesson(&self) -> Option<&dyn Lesson> {
        Some(self)
    }
}

/// An answer's cost and rows.
fn split(answer: &[i64]) -> (i64, &[i64]) {
    answer.split_first().map_or((0, &[]), |(&cost, rows)| (cost, rows))
}

/// 3,721 as 3,000.
fn leading_digit(weight: i64) -> i64 {
    weight - weight % 10i64.pow(weight.abs().checked_ilog10().unwrap_or(0))
}

/// Why some rows are not a route.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Flaw {
    Length,
    NoSuchRow { col: usize },
    Jump { col: usize },
}

impl Flaw {
    fn describe(self, grid: &Grid, rows: &[i64]) -> String {
        match self {
            Flaw::Length => format!(
                "Your route has {} for {}.",
                text::count(rows.len(), "row"),
                text::count(grid.cols(), "column")
            ),
            Flaw::NoSuchRow { col } => format!(
                "In column {col} your route is in row {}, but the last row is {}.",
                rows[col].cast_unsigned(),
                grid.rows() - 1
            ),
            Flaw::Jump { col } => format!(
                "Into column {col} your route jumps from row {} to row {}, which do not touch.",
                rows[col - 1],
                rows[col]
            ),
        }
    }
}

fn route_cost(grid: &Grid, rows: &[i64]) -> Result<i64, Flaw> {
    if rows.len() != grid.cols() {
        return Err(Flaw::Length);
    }
    let mut cost = 0;
    for (col, &row) in rows.iter().enumerate() {
        if !(0..grid.rows() as i64).contains(&row) {
            return Err(Flaw::NoSuchRow { col });
        }
        if col > 0 && !oracle::touching(grid, row as usize).contains(&(rows[col - 1] as usize)) {
            return Err(Flaw::Jump { col });
        }
        cost += grid[(row as usize, col)];
    }
    Ok(cost)
}
