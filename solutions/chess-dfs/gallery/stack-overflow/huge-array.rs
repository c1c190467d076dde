//! Has a local array larger than the stack.
//! band: 0-25

use puzzles::chess::Square;

pub fn count_paths(from: Square, to: Square) -> u64 {
    std::hint::black_box(&mut [0u64; 100_000_000])[0]
}
