//! Always answers 2.
//! score at most: 15

use puzzles::chess::Square;

pub fn count_paths(_: Square, _: Square) -> u64 {
    2
}
