//! What a replay and a comparison show of this problem.

use fastrand::Rng;

use crate::exercises::{ITER, REC};
use crate::{Cylinder, oracle, random_cylinder, split};
use problem::replay::{Checker, Contest, Direction, Entrant, Lesson, Point, Scene, Table};
use problem::replay::{cells_of, point};
use problem::{Board, Case, Grid};

pub fn board(input: &Grid) -> Board {
    Board::of_cells(input, |weight| weight.to_string())
}

impl Lesson for Cylinder {
    /// The weights are small and positive, so that no weak "infinity" or sentinel spoils the table.
    fn samples(&self) -> Vec<Grid> {
        let random = &mut Rng::with_seed(0);
        vec![random_cylinder(random, 7, 5, 1..=9), random_cylinder(random, 6, 5, 1..=9)]
    }

    fn scene(&self, case: &Case, answer: Option<&[i64]>, direction: Direction) -> Scene {
        let route = |answer| -> Vec<Point> { split(answer).1.iter().copied().zip(0..).collect() };
        let true_costs = TrueCosts::new(&case.input, direction);
        Scene {
            legend: match direction {
                Direction::Forwards => "lowest cost to reach each cell",
                Direction::Backwards => "lowest cost from each cell to the end",
            },
            right_values: cells_of(&case.input)
                .map(|at| (point(at), true_costs.costs[at]))
                .collect(),
            right_path: route(&case.expected),
            their_path: answer.map(route).unwrap_or_default(),
            ..Scene::default()
        }
    }

    fn checker(&self) -> Option<&dyn Checker> {
        Some(self)
    }

    fn contest(&self) -> Option<Contest> {
        let entrant = |exercise, method, reference| Entrant { exercise, method, reference };
        Some(Contest {
            name: "cylinder",
            recursive: entrant(&REC, "top-down", "src/lib.rs"),
            iterative: entrant(&ITER, "bottom-up", "src/lib.rs"),
            unaided: Some(entrant(&REC, "no memo", "gallery/too-many-steps/no-memo.rs")),
            input: |(rows, cols)| random_cylinder(&mut Rng::with_seed(0), rows, cols, 1..=9),
            widening: [4, 6, 8, 10, 20, 50, 100, 200, 500, 1_000, 2_000]
                .map(|cols| (10, cols))
                .into(),
            heightening: vec![(30, 100), (100, 100)],
            across: "columns, with 10 rows",
            unit: "column",
            answers: "costs",
            // Tall enough to show that the first call needs only some of the cells.
            replayed: (7, 5),
            overflow_rows: Some(3),
        })
    }
}

impl Checker for Cylinder {
    /// In a table of costs, right or wrong, each is its weight plus an entry of the column before.
    fn likeness(&self, sample: &Grid, table: &Table, _: Option<&[i64]>) -> Option<usize> {
        let true_costs = TrueCosts::new(sample, table.direction);
        let (mut sums, mut sums_of_costs) = (0, 0);
        for cell in cells_of(sample) {
            // So many entries mean that the table is filled anew for each start.
            if table.held(cell).len() >= sample.rows() {
                return None;
            }
            let (Some(entry), Some(col)) = (table.worked_out(cell), true_costs.col_before(cell.1))
            else {
                continue;
            };
            let before = || (0..sample.rows()).flat_map(|row| table.held((row, col)));
            let rest = entry.value.saturating_sub(sample[cell]);
            let terms = || before().filter(|earlier| earlier.value == rest);
            // A memo need not hold the first column.
            if before().next().is_none() {
                continue;
            }
            terms().next()?;
            sums += 1;
            sums_of_costs += usize::from(terms().any(|term| !term.is_placeholder));
        }
        // A copy of the weights is all sums too, but of nothing but placeholders.
        let is_table_of_costs = 3 * sums >= sample.area() && sums_of_costs >= sample.cols() - 2;
        if is_table_of_costs { Some(sums) } else { None }
    }
}

/// The true costs, counted from one end.
struct TrueCosts {
    costs: Grid,
    direction: Direction,
}

impl TrueCosts {
    fn new(grid: &Grid, direction: Direction) -> TrueCosts {
        let costs = match direction {
            Direction::Forwards => oracle::true_costs(grid),
            Direction::Backwards => oracle::true_costs(&grid.mirrored()).mirrored(),
        };
        TrueCosts { costs, direction }
    }

    fn col_before(&self, col: usize) -> Option<usize> {
        match self.direction {
            Direction::Forwards => col.checked_sub(1),
            Direction::Backwards => Some(col + 1).filter(|&col| col < self.costs.cols()),
        }
    }
}
