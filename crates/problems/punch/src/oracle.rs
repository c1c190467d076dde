//! The fewest punches by Dijkstra's algorithm, under the true rules or altered ones.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::Grid;

pub const OPEN: i64 = 0;
pub const BLOCKED: i64 = 1;

/// A row and a column.
type Cell = (usize, usize);
/// Rows down and columns right.
pub type Offset = (isize, isize);

pub const WALKS: [Offset; 4] = [(0, 1), (1, 0), (0, -1), (-1, 0)];
const UNREACHED: i64 = i64::MAX;

/// The moves that a walker may make.
pub struct Rules {
    /// Free, onto an open cell.
    pub walks: Vec<Offset>,
    /// For one punch, onto any cell.
    pub punches: Vec<Offset>,
}

/// A punch reaches the 5x5 block around the walker, less its corners.
pub fn true_reach((down, right): Offset) -> bool {
    down.abs() + right.abs() < 4
}

impl Default for Rules {
    fn default() -> Rules {
        Rules::reaching(true_reach)
    }
}

impl Rules {
    /// Rules whose punch reaches the chosen part of the 5x5 block.
    pub fn reaching(chosen: impl Fn(Offset) -> bool) -> Rules {
        let mut punches = Vec::new();
        for down in -2..=2 {
            for right in -2..=2 {
                if (down, right) != (0, 0) && chosen((down, right)) {
                    punches.push((down, right));
                }
            }
        }
        Rules { walks: WALKS.to_vec(), punches }
    }

    /// The same punches, with other ways to walk.
    pub fn walking(self, walks: &[Offset]) -> Rules {
        Rules { walks: walks.to_vec(), ..self }
    }

    pub fn without_punches() -> Rules {
        Rules::reaching(|_| false)
    }

    pub fn fewest_punches(&self, town: &Grid) -> i64 {
        self.fewest_to_each(town)[last_cell(town)]
    }

    pub fn fewest_to_each(&self, town: &Grid) -> Grid {
        self.search(town).0
    }

    /// The moves of a best way across, from first to last, and whether each is a punch.
    pub fn best_moves(&self, town: &Grid) -> Vec<(Cell, Cell, bool)> {
        let (punches, came_from) = self.search(town);
        let mut moves = Vec::new();
        let mut to = last_cell(town);
        while to != (0, 0) {
            let from = came_from[to.0 * town.cols() + to.1];
            moves.push((from, to, punches[to] > punches[from]));
            to = from;
        }
        moves.reverse();
        moves
    }

    fn search(&self, town: &Grid) -> (Grid, Vec<Cell>) {
        let mut punches = town.map(|_| UNREACHED);
        let mut came_from = vec![(0, 0); town.area()];
        let size = (town.rows(), town.cols());
        punches[(0, 0)] = 0;
        // Ties go to the cell queued first, which keeps the walks short.
        let mut queued = 0;
        let mut queue = BinaryHeap::from([(Reverse(0), Reverse(queued), (0, 0))]);
        while let Some((Reverse(so_far), _, from)) = queue.pop() {
            if so_far > punches[from] {
                continue;
            }
            for (offsets, cost) in [(&self.walks, so_far), (&self.punches, so_far + 1)] {
                for &offset in offsets {
                    if let Some(to) = moved(size, from, offset)
                        && cost < punches[to]
                        && (cost > so_far || town[to] == OPEN)
                    {
                        (punches[to], came_from[to.0 * size.1 + to.1]) = (cost, from);
                        queued += 1;
                        queue.push((Reverse(cost), Reverse(queued), to));
                    }
                }
            }
        }
        (punches, came_from)
    }
}

/// The cell at an offset, if a town of this size has it.
pub fn moved(
    (rows, cols): (usize, usize),
    (row, col): Cell,
    (down, right): Offset,
) -> Option<Cell> {
    let to = (row.wrapping_add_signed(down), col.wrapping_add_signed(right));
    if to.0 < rows && to.1 < cols { Some(to) } else { None }
}

pub fn last_cell(town: &Grid) -> Cell {
    (town.rows() - 1, town.cols() - 1)
}
