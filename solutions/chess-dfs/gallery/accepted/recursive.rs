//! Uses the call stack.
//! band: 100-100

use puzzles::chess::Square;

pub fn count_paths(from: Square, to: Square) -> u64 {
    if from.x > to.x || from.y > to.y {
        0
    } else if from == to {
        1
    } else {
        count_paths(from.right(), to) + count_paths(from.up(), to)
    }
}
