//! Punches, by 0-1 breadth-first search.

use std::collections::VecDeque;

use puzzles::punch::Town;

#[derive(Clone, Copy)]
struct Cell {
    row: usize,
    col: usize,
}

/// The fewest punches that get a walker from the top-left cell to the bottom-right one.
///
/// A step to an open cell is free. Beside a wall, one punch reaches any cell of the 3x3
/// block around that wall. Free moves join the front of the deque and punches the back,
/// so cells leave it in order of cost.
///
/// Takes O(rows x cols) time and space.
///
/// ```
/// let town = puzzles::punch::Town::from_rows(&[".###."]);
/// assert_eq!(punch_bfs_solution::min_punches(&town), 2);
/// ```
pub fn min_punches(town: &Town) -> usize {
    // `fewest[row][col]` is the fewest punches known to reach that cell.
    let mut fewest = vec![vec![usize::MAX; town.cols()]; town.rows()];
    let start = Cell { row: 0, col: 0 };
    fewest[start.row][start.col] = 0;

    // Cells with their punches: those at the front took some number, and the rest one more.
    let mut frontier = VecDeque::from([(start, 0)]);
    while let Some((here, punches)) = frontier.pop_front() {
        if punches > fewest[here.row][here.col] {
            continue; // A cheaper way here turned up after this one was queued.
        }
        for next in neighbours(town, here) {
            if town.is_blocked(next.row, next.col) {
                for landing in block_around(town, next) {
                    if punches + 1 < fewest[landing.row][landing.col] {
                        fewest[landing.row][landing.col] = punches + 1;
                        frontier.push_back((landing, punches + 1));
                    }
                }
            } else if punches < fewest[next.row][next.col] {
                fewest[next.row][next.col] = punches;
                frontier.push_front((next, punches));
            }
        }
    }
    fewest[town.rows() - 1][town.cols() - 1]
}

/// The cells of the town that are one step from this one.
fn neighbours(town: &Town, Cell { row, col }: Cell) -> impl Iterator<Item = Cell> {
    // Subtracting from 0 wraps to a huge index, which the filter drops.
    let up = Cell { row: row.wrapping_sub(1), col };
    let down = Cell { row: row + 1, col };
    let left = Cell { row, col: col.wrapping_sub(1) };
    let right = Cell { row, col: col + 1 };
    let in_town = |cell: &Cell| cell.row < town.rows() && cell.col < town.cols();
    [up, down, left, right].into_iter().filter(in_town)
}

/// The cells of the town in the 3x3 block centred on a wall: all that share a 2x2 square with it.
fn block_around(town: &Town, wall: Cell) -> impl Iterator<Item = Cell> {
    let rows = wall.row.saturating_sub(1)..town.rows().min(wall.row + 2);
    let cols = wall.col.saturating_sub(1)..town.cols().min(wall.col + 2);
    rows.flat_map(move |row| cols.clone().map(move |col| Cell { row, col }))
}
