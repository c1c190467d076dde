//! Searches from the target, and gives up only at the edge of the board.
//! band: 100-100

use puzzles::chess::Square;

pub fn count_paths(from: Square, to: Square) -> u64 {
    if to.x == 0 || to.y == 0 {
        0
    } else if from == to {
        1
    } else {
        count_paths(from, Square { x: to.x - 1, ..to })
            + count_paths(from, Square { y: to.y - 1, ..to })
    }
}
