//! Takes no steps, and never wakes.

use puzzles::chess::Square;

pub fn count_paths(from: Square, to: Square) -> u64 {
    loop {
        std::thread::park();
    }
}
