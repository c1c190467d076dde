//! Writes for ever, without the printing macros.
//! mistake: print-flood
//! band: 0-25

use std::io::Write;

use puzzles::chess::Square;

pub fn count_paths(from: Square, to: Square) -> u64 {
    loop {
        std::io::stdout().write_all(&[b'\n'; 60_000]).unwrap();
    }
}
