//! The chessboard, by depth-first search. The task is in this exercise's README.md.

use puzzles::chess::Square;

/// The number of ways from `from` to `to` by single steps right or up.
pub fn count_paths(from: Square, to: Square) -> u64 {
    // 1. Keep the squares still to explore on a stack: a `Vec`, or the call stack.
    // 2. Take one. Has a path just been completed? Can this one still be completed?
    // 3. Otherwise explore on from it, with `right()` and `up()`.
    todo!("count the paths from {from:?} to {to:?}")
}
