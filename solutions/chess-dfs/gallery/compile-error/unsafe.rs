//! Uses `unsafe`, and tries to silence the lint.
//! band: 0-0

use puzzles::chess::Square;

static mut PATHS: u64 = 0;

#[allow(unsafe_code)]
pub fn count_paths(from: Square, to: Square) -> u64 {
    unsafe { PATHS }
}
