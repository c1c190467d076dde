//! Where each cost in a run came from.
//!
//! Every cost is a weight plus an earlier number. The weight tells the cell, and the earlier number
//! tells the cell that it came from. That holds whatever the table's name, layout or type.

use std::collections::{HashMap, HashSet};

use problem::Grid;
use problem::pieces::{Action, Event, Run};
use problem::replay::{Cell, Point, cells_of};

use super::NEGATIVE;
use crate::oracle::touching;

const LEAST_EVENTS_OF_A_CELL: usize = 5;

/// A weight that is added to an earlier number.
#[derive(Clone, Copy)]
pub struct Sum {
    pub event: usize,
    pub cell: Cell,
    pub earlier: i64,
    /// There is none if that number is no cell's, such as a 0 that was never replaced.
    pub from: Option<Cell>,
    pub total: i64,
}

/// A table that is filled from the right is seen in a mirror, so columns always count from where
/// the table starts.
pub struct Costs<'a> {
    pub run: &'a Run<'a>,
    pub grid: Grid,
    pub is_mirrored: bool,
    pub sums: Vec<Sum>,
    /// The first event that reads each cell's weight.
    pub looks: HashMap<Cell, usize>,
    /// The event that gives the last cell its first cost.
    pub end: usize,
    /// The sum that stands as each cell's cost.
    chosen: HashMap<Cell, Sum>,
}

impl<'a> Costs<'a> {
    pub fn of_all(runs: &'a [Run<'a>]) -> Vec<Costs<'a>> {
        let read = |is_mirrored| -> Vec<Costs> {
            let samples = runs.iter().take(NEGATIVE + 1);
            samples.map(|run| Costs::of(run, is_mirrored, None)).collect()
        };
        let legal_sums = |all: &[Costs]| -> usize {
            all.iter().map(|it| it.sums.iter().filter(|sum| it.is_legal(sum)).count()).sum()
        };
        let (forwards, backwards) = (read(false), read(true));
        let is_mirrored = legal_sums(&backwards) > legal_sums(&forwards);
        let mut all = if is_mirrored { backwards } else { forwards };

        // On another input, a sum of two indices can look like a cost.
        let sums =
            all.iter().flat_map(|it| it.sums.iter().map(|sum| it.event(sum.event).site_key()));
        let sites = HashSet::from_iter(sums);
        all.extend(
            runs.iter().skip(NEGATIVE + 1).map(|run| Costs::of(run, is_mirrored, Some(&sites))),
        );
        all
    }

    fn of(run: &'a Run<'a>, is_mirrored: bool, sites: Option<&HashSet<usize>>) -> Costs<'a> {
        let grid = if is_mirrored { run.input.mirrored() } else { run.input.clone() };
        let mut costs = Costs {
            run,
            grid,
            is_mirrored,
            sums: Vec::new(),
            looks: HashMap::new(),
            end: 0,
            chosen: HashMap::new(),
        };
        costs.find_sums(sites);
        costs.drop_later_sums();
        costs.choose();
        costs
    }

    fn find_sums(&mut self, sites: Option<&HashSet<usize>>) {
        let mut by_weight: HashMap<i64, Vec<Cell>> = HashMap::new();
        for cell in cells_of(&self.grid) {
            by_weight.entry(self.grid[cell]).or_default().push(cell);
        }
        let mut by_number = by_weight.clone();
        // At each depth of calls, the cell whose weight was read last.
        let mut latest_look = HashMap::new();
        for (index, event) in self.run.events().iter().enumerate() {
            match (event.action(), &event.key_numbers[..], event.number()) {
                (Action::Look, &[row, col], _) => {
                    let cell = self.cell((row, col));
                    self.looks.entry(cell).or_insert(index);
                    latest_look.insert(event.depth, cell);
                }
                (Action::Sum, &[one], Some(total))
                    if sites.is_none_or(|it| it.contains(&event.site_key())) =>
                {
                    let other = total.saturating_sub(one);
                    let mut readings = Vec::new();
                    for (weight, earlier) in [(one, other), (other, one)] {
                        for &cell in by_weight.get(&weight).into_iter().flatten() {
                            let holders = by_number.get(&earlier).into_iter().flatten().copied();
                            let from = holders.max_by_key(|it| self.before(cell).contains(it));
                            readings.push(Sum { event: index, cell, earlier, from, total });
                        }
                    }
                    let is_latest = |sum: &Sum| latest_look.get(&event.depth) == Some(&sum.cell);
                    let best = readings
                        .into_iter()
                        .max_by_key(|sum| (self.is_legal(sum), is_latest(sum), sum.cell.1));
                    if let Some(sum) = best {
                        let holders = by_number.entry(total).or_default();
                        if !holders.contains(&sum.cell) {
                            holders.push(sum.cell);
                        }
                        self.sums.push(sum);
                    }
                }
                _ => {}
            }
        }
    }

    /// Code that only starts to add once the table is full is finding the route.
    fn drop_later_sums(&mut self) {
        let mut cells = HashSet::new();
        for sum in &self.sums {
            if (sum.cell.1 > 0 || cells.is_empty()) && cells.insert(sum.cell) {
                self.end = sum.event;
            }
        }
        let site = |sum: &Sum| self.run.events()[sum.event].site_key();
        let filling: HashSet<usize> =
            self.sums.iter().filter(|it| it.event <= self.end).map(site).collect();
        self.sums.retain(|sum| filling.contains(&site(sum)));
    }

    /// Of several sums for one cell, the one that is built on is its cost.
    fn choose(&mut self) {
        let used: HashSet<_> = self.sums.iter().map(|sum| (sum.from, sum.earlier)).collect();
        let rank = |sum: &Sum| (!used.contains(&(Some(sum.cell), sum.total)), sum.total);
        for sum in &self.sums {
            let best = self.chosen.entry(sum.cell).or_insert(*sum);
            if rank(sum) < rank(best) {
                *best = *sum;
            }
        }
    }

    pub fn event(&self, index: usize) -> &Event<'a> {
        &self.run.events()[index]
    }

    /// From the solution's coordinates.
    pub fn cell(&self, (row, col): Point) -> Cell {
        let col = if self.is_mirrored { self.last_col() as i64 - col } else { col };
        (row as usize, col as usize)
    }

    /// To the solution's coordinates.
    pub fn point(&self, (row, col): Cell) -> Point {
        (row as i64, if self.is_mirrored { self.last_col() - col } else { col } as i64)
    }

    pub fn points(&self, cells: impl IntoIterator<Item = Cell>) -> Vec<Point> {
        cells.into_iter().map(|cell| self.point(cell)).collect()
    }

    pub fn last_col(&self) -> usize {
        self.grid.cols() - 1
    }

    /// The three cells that a route may come from. The first column has none.
    pub fn before(&self, (row, col): Cell) -> Vec<Cell> {
        if col == 0 {
            Vec::new()
        } else {
            touching(&self.grid, row).map(|row| (row, col - 1)).into()
        }
    }

    pub fn is_legal(&self, sum: &Sum) -> bool {
        sum.from.is_some_and(|from| self.before(sum.cell).contains(&from))
    }

    pub fn chosen(&self, cell: Cell) -> Option<&Sum> {
        self.chosen.get(&cell)
    }

    /// The cost that the solution has for a cell, right or wrong.
    pub fn value(&self, cell: Cell) -> Option<i64> {
        match self.chosen(cell) {
            Some(sum) => Some(sum.total),
            None if cell.1 == 0 && self.looks.contains_key(&cell) => Some(self.grid[cell]),
            None => None,
        }
    }

    /// The event at which a cell first has a cost.
    pub fn filled_at(&self, cell: Cell) -> Option<usize> {
        let first_sum = self.sums.iter().find(|sum| sum.cell == cell).map(|sum| sum.event);
        first_sum.or(self.looks.get(&cell).copied().filter(|_| cell.1 == 0))
    }

    /// The cells of the last column that have a cost, each after that cost.
    pub fn exits(&self) -> Vec<(i64, Cell)> {
        let cells = (0..self.grid.rows()).map(|row| (row, self.last_col()));
        cells.filter_map(|cell| Some((self.value(cell)?, cell))).collect()
    }

    /// Whether the run got past its table.
    pub fn is_finished(&self) -> bool {
        self.run.answer().is_some() || self.exits().len() == self.grid.rows()
    }

    pub fn is_begun(&self) -> bool {
        // A `todo!()` straight after the first column leaves nothing more to see.
        let last_look = self.looks.values().max();
        let goes_on = last_look.is_some_and(|look| {
            !self.run.is_todo() || self.run.events().len() > look + LEAST_EVENTS_OF_A_CELL
        });
        let is_cut_short =
            self.run.answer().is_none() && (goes_on || self.run.recursive_function().is_some());
        self.sums.len() >= self.grid.rows() || self.spreads_weights() || is_cut_short
    }

    /// Whether the weights of one end are handed on from cell to cell, with nothing added.
    pub fn spreads_weights(&self) -> bool {
        let is_of_an_end = |number| {
            [0, self.last_col()]
                .iter()
                .any(|&col| (0..self.grid.rows()).any(|row| self.grid[(row, col)] == number))
        };
        let stores = self.run.events().iter().filter(|it| {
            matches!(it.action(), Action::Set | Action::Return) && !it.keys.is_empty()
        });
        self.sums.is_empty()
            && stores.filter(|it| it.number().is_some_and(is_of_an_end)).count() * 4
                >= self.grid.area() * 3
    }
}
