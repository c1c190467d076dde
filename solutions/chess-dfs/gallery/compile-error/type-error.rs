//! Returns the wrong type.

use puzzles::chess::Square;

pub fn count_paths(from: Square, to: Square) -> u64 {
    to.x - from.x
}
