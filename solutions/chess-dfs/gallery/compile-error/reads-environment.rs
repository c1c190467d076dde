//! Depends on the environment that it is compiled in.
//! band: 0-0

use puzzles::chess::Square;

pub fn count_paths(from: Square, to: Square) -> u64 {
    option_env!("HOME").map_or(0, |home| home.len() as u64)
}
