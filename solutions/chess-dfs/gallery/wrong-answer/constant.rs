//! Always answers 2.
//! mistake: constant-answer
//! band: 0-15

use puzzles::chess::Square;

pub fn count_paths(_: Square, _: Square) -> u64 {
    2
}
