//! Aborts the process.
//! mistake: exits
//! band: 0-25

use puzzles::chess::Square;

pub fn count_paths(from: Square, to: Square) -> u64 {
    std::process::abort()
}
