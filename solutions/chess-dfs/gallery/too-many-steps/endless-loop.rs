//! Never returns.
//! mistake: endless-loop

use puzzles::chess::Square;

pub fn count_paths(from: Square, to: Square) -> u64 {
    loop {}
}
