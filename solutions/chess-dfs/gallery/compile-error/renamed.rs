//! Has no function of the right name.
//! band: 0-0

use puzzles::chess::Square;

pub fn paths(from: Square, to: Square) -> u64 {
    if from.x > to.x || from.y > to.y {
        0
    } else if from == to {
        1
    } else {
        paths(from.right(), to) + paths(from.up(), to)
    }
}
