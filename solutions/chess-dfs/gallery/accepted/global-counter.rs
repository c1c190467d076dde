//! Counts in a static that it never resets.
//! band: 100-100

use std::sync::atomic::{AtomicU64, Ordering};

use puzzles::chess::Square;

static PATHS: AtomicU64 = AtomicU64::new(0);

pub fn count_paths(from: Square, to: Square) -> u64 {
    if from == to {
        PATHS.fetch_add(1, Ordering::Relaxed);
    } else if from.x <= to.x && from.y <= to.y {
        count_paths(from.right(), to);
        count_paths(from.up(), to);
    }
    PATHS.load(Ordering::Relaxed)
}
