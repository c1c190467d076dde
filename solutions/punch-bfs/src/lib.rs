//! Punches, by 0-1 breadth-first search.

use std::collections::VecDeque;

use puzzles::punch::Town;

type Cell = (usize, usize);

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
    let mut fewest = vec![vec![usize::MAX; town.cols()]; town.rows()];
    fewest[0][0] = 0;
    let mut frontier = VecDeque::from([((0, 0), 0)]);

    while let Some(((row, col), punches)) = frontier.pop_front() {
        if punches > fewest[row][col] {
            continue; // A cheaper way here turned up after this one was queued.
        }
        for (row, col) in neighbours(town, (row, col)) {
            if town.is_blocked(row, col) {
                for (row, col) in block_around(town, (row, col)) {
                    if punches + 1 < fewest[row][col] {
                        fewest[row][col] = punches + 1;
                        frontier.push_back(((row, col), punches + 1));
                    }
                }
            } else if punches < fewest[row][col] {
                fewest[row][col] = punches;
                frontier.push_front(((row, col), punches));
            }
        }
    }
    fewest[town.rows() - 1][town.cols() - 1]
}

/// The cells of the town that are one step from this one.
fn neighbours(town: &Town, (row, col): Cell) -> impl Iterator<Item = Cell> {
    // Subtracting from 0 wraps to a huge index, which the filter drops.
    [(row.wrapping_sub(1), col), (row + 1, col), (row, col.wrapping_sub(1)), (row, col + 1)]
        .into_iter()
        .filter(|&(row, col)| row < town.rows() && col < town.cols())
}

/// The cells of the town in the 3x3 block centred on this one.
fn block_around(town: &Town, (row, col): Cell) -> impl Iterator<Item = Cell> {
    let rows = row.saturating_sub(1)..town.rows().min(row + 2);
    let cols = col.saturating_sub(1)..town.cols().min(col + 2);
    rows.flat_map(move |row| cols.clone().map(move |col| (row, col)))
}
