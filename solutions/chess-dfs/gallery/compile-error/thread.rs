//! Starts a thread.
//! band: 0-0

use puzzles::chess::Square;

pub fn count_paths(from: Square, to: Square) -> u64 {
    std::thread::spawn(move || 2).join().unwrap()
}
