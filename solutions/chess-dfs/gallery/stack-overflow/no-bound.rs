//! Never gives up on a square.
//! mistake: no-bound
//! band: 10-45

use puzzles::chess::Square;

pub fn count_paths(from: Square, to: Square) -> u64 {
    if from == to { 1 } else { count_paths(from.right(), to) + count_paths(from.up(), to) }
}
