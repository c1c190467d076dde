use puzzles::chess::Square;
use std::sync::atomic::{AtomicU64, Ordering};

static CNT: AtomicU64 = AtomicU64::new(0);

fn go(x: usize, y: usize, ex: usize, ey: usize) {
    if x > ex || y > ey {
        return;
    }
    if x == ex && y == ey {
        CNT.fetch_add(1, Ordering::SeqCst);
        return;
    }
    go(x + 1, y, ex, ey);
    go(x, y + 1, ex, ey);
}

pub fn count_paths(from: Square, to: Square) -> u64 {
    let (sx, sy) = (from.y, from.x);
    let (ex, ey) = (to.x, to.y);
    go(sx, sy, ex, ey);
    CNT.load(Ordering::SeqCst)
}
