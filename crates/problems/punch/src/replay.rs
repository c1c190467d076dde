//! What a replay shows of this problem.

use crate::draw::BestWay;
use crate::oracle::{Rules, last_cell};
use crate::{BLOCKED, OPEN, Punch, symbol};
use problem::replay::{Cell, Checker, Direction, Lesson, Scene, Table};
use problem::replay::{cells_of, point};
use problem::{Board, Case, Grid};

pub fn board(input: &Grid) -> Board {
    Board::of_cells(input, symbol)
}

impl Lesson for Punch {
    /// Rooms apart by thin, straight walls, which even a faulty punch gets through.
    fn samples(&self) -> Vec<Grid> {
        let rooms = |rows, cols| {
            Grid::from_fn(
                rows,
                cols,
                |row, col| if row % 4 == 2 || col % 4 == 2 { BLOCKED } else { OPEN },
            )
        };
        vec![rooms(5, 9), rooms(13, 4)]
    }

    fn scene(&self, case: &Case, _: Option<&[i64]>, direction: Direction) -> Scene {
        let town = &case.input;
        let mut scene = Scene {
            walls: Some(cells_of(town).filter(|&cell| town[cell] == BLOCKED).map(point).collect()),
            legend: match direction {
                Direction::Forwards => "fewest punches to each open cell",
                Direction::Backwards => "fewest punches from each open cell",
            },
            ..Scene::default()
        };
        let counts = counts(town, direction);
        scene.right_values = open_cells(town).map(|at| (point(at), counts[at])).collect();

        let best = BestWay::through(town);
        for (top_left, bottom_right) in best.punches {
            scene.right_blocks.push([point(top_left), point(bottom_right)]);
        }
        scene.right_path = best.walk.into_iter().map(point).collect();
        scene
    }

    fn checker(&self) -> Option<&dyn Checker> {
        Some(self)
    }
}

/// Only open cells are judged: right methods differ on what a wall's own count is.
impl Checker for Punch {
    /// A table of punches, right or wrong, starts from 0 and ends with the solution's answer.
    fn likeness(&self, sample: &Grid, table: &Table, answer: Option<&[i64]>) -> Option<usize> {
        let value = |cell| table.last(cell).map(|entry| entry.value);
        let [start, goal] =
            [(0, 0), last_cell(sample)].map(|at| turned(sample, table.direction, at));
        let worked_out = open_cells(sample).filter(|&cell| table.worked_out(cell).is_some());
        let is_plausible = value(start).is_none_or(|count| count == 0)
            && value(goal).is_some_and(|count| count > 1)
            && 2 * worked_out.count() >= open_cells(sample).count();
        if !is_plausible {
            return None;
        }
        let counts = counts(sample, table.direction);
        let right = open_cells(sample).filter(|&cell| value(cell) == Some(counts[cell])).count();
        let is_answer = value(goal).as_ref() == answer.and_then(<[i64]>::first);
        if is_answer || right == open_cells(sample).count() { Some(right) } else { None }
    }
}

fn open_cells(town: &Grid) -> impl Iterator<Item = Cell> {
    cells_of(town).filter(|&cell| town[cell] == OPEN)
}

/// A cell as it is seen from the corner that a search starts in.
fn turned(town: &Grid, direction: Direction, (row, col): Cell) -> Cell {
    match direction {
        Direction::Forwards => (row, col),
        Direction::Backwards => (town.rows() - 1 - row, town.cols() - 1 - col),
    }
}

/// The fewest punches to each cell, from the corner that a search starts in.
fn counts(town: &Grid, direction: Direction) -> Grid {
    let turn = |grid: &Grid| {
        Grid::from_fn(grid.rows(), grid.cols(), |row, col| {
            grid[turned(town, direction, (row, col))]
        })
    };
    turn(&Rules::default().fewest_to_each(&turn(town)))
}
