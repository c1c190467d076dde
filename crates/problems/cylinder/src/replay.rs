//! What a replay and a comparison show of this problem.

use fastrand::Rng;

use crate::exercises::{ITER, REC};
use crate::{Cylinder, oracle, random_cylinder, split};
use problem::replay::{
    Cell, Checker, Contest, Direction, Entrant, Lesson, Point, Scene, Table, TableError,
};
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

    fn check(&self, case: &Case, table: &Table, answer: &[i64]) -> Option<TableError> {
        let (grid, title) = (&case.input, &table.title);
        let true_costs = TrueCosts::new(grid, table.direction);
        let is_wrong =
            |cell| table.last(cell).is_some_and(|entry| entry.value != true_costs.costs[cell]);
        let wrong_costs = cells_of(grid).filter(|&cell| is_wrong(cell));
        let first = wrong_costs.filter_map(|cell| Some((table.worked_out(cell)?.time, cell))).min();
        let has_right_cost = split(answer).0 == case.expected[0];

        let blamed = match first {
            // A wrong entry that left the cost right may have nothing to do with the route.
            Some(_) if has_right_cost => return None,
            // What was never worked out is to blame only where something was built on it.
            Some((_, cell)) => {
                let is_left_out = |&at: &Cell| is_wrong(at) && table.worked_out(at).is_none();
                true_costs.cheapest_before(cell).filter(is_left_out).unwrap_or(cell)
            }
            None if has_right_cost => {
                cells_of(grid).find_map(|cell| table.worked_out(cell))?;
                // Costs that were worked out too early are right only by luck.
                if cells_of(grid).any(|cell| true_costs.is_too_early(table, cell)) {
                    return None;
                }
                return Some(TableError::Elsewhere(format!(
                    "on this input, the costs in {title} are right. Look at the code that finds the route"
                )));
            }
            None if is_wrong(true_costs.cheapest_end()) => true_costs.cheapest_end(),
            None if table.last(true_costs.cheapest_end()).is_none() => {
                let reason = format!("a route through that cell costs only {}", case.expected[0]);
                return Some(TableError::NoEntry {
                    cell: true_costs.cheapest_end(),
                    truth: reason,
                });
            }
            None => {
                return Some(TableError::Elsewhere(format!(
                    "on this input, {title} is right: its best cost is {}. Look at the code that reads the answer from it",
                    case.expected[0]
                )));
            }
        };
        Some(TableError::WrongEntry { cell: blamed, truth: true_costs.describe(table, blamed) })
    }

    fn better_way_from(&self, case: &Case, table: &Table, cell: Cell) -> Option<Cell> {
        let true_costs = TrueCosts::new(&case.input, table.direction);
        let from = true_costs.cheapest_before(cell)?;
        let rest = table.last(cell)?.value.saturating_sub(case.input[cell]);
        let rows = oracle::touching(&case.input, cell.0);
        let is_a_real_way = rows.into_iter().any(|row| true_costs.costs[(row, from.1)] == rest);
        if is_a_real_way && table.stays_above(cell, true_costs.costs[cell]) {
            Some(from)
        } else {
            None
        }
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

    fn cheapest_before(&self, (row, col): Cell) -> Option<Cell> {
        let col = self.col_before(col)?;
        let cells = oracle::touching(&self.costs, row).map(|row| (row, col));
        cells.into_iter().min_by_key(|&cell| self.costs[cell])
    }

    /// Whether a cell was worked out before one that it needs.
    fn is_too_early(&self, table: &Table, cell: Cell) -> bool {
        let (Some(entry), Some(col)) = (table.worked_out(cell), self.col_before(cell.1)) else {
            return false;
        };
        let needed = oracle::touching(&self.costs, cell.0).map(|row| table.worked_out((row, col)));
        needed.into_iter().flatten().any(|needed| needed.time > entry.time)
    }

    fn cheapest_end(&self) -> Cell {
        let col = match self.direction {
            Direction::Forwards => self.costs.cols() - 1,
            Direction::Backwards => 0,
        };
        let cells = (0..self.costs.rows()).map(|row| (row, col));
        cells.min_by_key(|&cell| self.costs[cell]).expect("a cylinder has a row")
    }

    fn describe(&self, table: &Table, cell: Cell) -> String {
        let (that_cell, cost) = (table.that_cell(cell), self.costs[cell]);
        let is_too_high = table.last(cell).is_some_and(|entry| entry.value > cost);
        match (self.direction, self.cheapest_before(cell)) {
            (Direction::Forwards, None) => {
                format!("{that_cell} is in the first column, so its cost is its own weight, {cost}")
            }
            (Direction::Backwards, None) => {
                format!("{that_cell} is in the last column, so its cost is its own weight, {cost}")
            }
            (Direction::Forwards, Some((row, _))) if is_too_high => {
                format!("{that_cell} can be reached at cost {cost}, from row {row}")
            }
            (Direction::Forwards, Some((row, _))) => {
                format!("the cheapest way to {that_cell} costs {cost}, from row {row}")
            }
            (Direction::Backwards, Some((row, _))) => {
                format!(
                    "the cheapest way from {that_cell} to the end costs {cost}, through row {row}"
                )
            }
        }
    }
}
