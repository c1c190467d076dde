//! Returns the wrong type.
//! band: 0-0

use puzzles::chess::Square;

pub fn count_paths(from: Square, to: Square) -> u64 {
    to.x - from.x
}
