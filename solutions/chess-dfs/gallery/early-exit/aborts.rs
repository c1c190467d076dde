//! Aborts the process.
//! mistake: exits

use puzzles::chess::Square;

pub fn count_paths(from: Square, to: Square) -> u64 {
    std::process::abort()
}
