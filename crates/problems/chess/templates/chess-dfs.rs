//! The chessboard, by depth-first search. The task is in this exercise's README.md.

use puzzles::chess::Square;

/// The number of paths from `from` to `to`, where each move goes one square right or up.
pub fn count_paths(from: Square, to: Square) -> u64 {
    // Part 1, count the paths. Keep the squares to explore on a stack: a `Vec`, or recursion.
    //   Count a square if it is the target. If not, explore its `right()` and its `up()`.
    //   End a branch when it leaves the board.
    // Part 2, stop early. End a branch when it has gone past the target.
    // Replace the next line with your code.
    todo!("count the paths from {from:?} to {to:?}")
}
