//! Takes no steps, and never wakes.
//! band: 0-25

use puzzles::chess::Square;

pub fn count_paths(from: Square, to: Square) -> u64 {
    loop {
        std::thread::park();
    }
}
