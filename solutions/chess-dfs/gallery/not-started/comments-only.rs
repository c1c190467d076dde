//! The template, with only its comments changed.
//! band: 0-0

use puzzles::chess::Square;

pub fn count_paths(from: Square, to: Square) -> u64 {
    // Start here tomorrow.
    todo!("count the paths from {from:?} to {to:?}")
}
