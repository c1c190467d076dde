//! Never returns.
//! mistake: endless-loop
//! band: 0-25

use puzzles::chess::Square;

pub fn count_paths(from: Square, to: Square) -> u64 {
    loop {}
}
