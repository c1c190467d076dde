//! Gives up only at the edge of the board.
//! band: 100-100

use puzzles::chess::Square;

pub fn count_paths(from: Square, to: Square) -> u64 {
    if from.x > 8 || from.y > 8 {
        0
    } else if from == to {
        1
    } else {
        count_paths(from.right(), to) + count_paths(from.up(), to)
    }
}
