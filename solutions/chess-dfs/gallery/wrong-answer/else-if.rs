//! Goes up only where it cannot go right.
//! mistake: one-path-only
//! band: 25-55

use puzzles::chess::Square;

pub fn count_paths(from: Square, to: Square) -> u64 {
    if from.x < to.x {
        count_paths(from.right(), to)
    } else if from.y < to.y {
        count_paths(from.up(), to)
    } else {
        1
    }
}
