//! Is started, but still has its `todo!()`.
//! mistake: unfinished
//! band: 0-25

use puzzles::chess::Square;

pub fn count_paths(from: Square, to: Square) -> u64 {
    let stack = vec![from];
    todo!()
}
