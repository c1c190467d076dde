//! Prints for ever.
//! mistake: print-flood
//! band: 0-25

use puzzles::chess::Square;

pub fn count_paths(from: Square, to: Square) -> u64 {
    loop {
        println!("from {from:?} to {to:?}");
    }
}
