//! Allocates for ever.
//! mistake: runaway-memory
//! band: 0-5

use puzzles::chess::Square;

pub fn count_paths(from: Square, to: Square) -> u64 {
    let mut boards = Vec::new();
    loop {
        boards.push(vec![0u8; 1 << 20]);
    }
}
