//! Steps diagonally too.
//! mistake: diagonal-step
//! band: 55-80

use puzzles::chess::Square;

pub fn count_paths(from: Square, to: Square) -> u64 {
    if from.x > to.x || from.y > to.y {
        0
    } else if from == to {
        1
    } else {
        count_paths(from.right(), to)
            + count_paths(from.up(), to)
            + count_paths(from.right().up(), to)
    }
}
