//! Starts a scoped thread.
//! band: 0-0

use puzzles::chess::Square;

pub fn count_paths(from: Square, to: Square) -> u64 {
    std::thread::scope(|scope| scope.spawn(|| 2).join().unwrap())
}
