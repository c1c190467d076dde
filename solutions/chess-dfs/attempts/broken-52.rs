use puzzles::chess::Square;
use std::sync::atomic::{AtomicU64, Ordering};

// the compiler wouldnt let me use static mut
static PATHS: AtomicU64 = AtomicU64::new(0);

fn travel(at: Square, dest: Square) {
    if at == dest {
        PATHS.fetch_add(1, Ordering::SeqCst);
    } else {
        if at.x < dest.x { travel(at.right(), dest) }
        if at.y < dest.y { travel(at.up(), dest) }
    }
}

pub fn count_paths(from: Square, to: Square) -> u64 {
    travel(from, to);
    let p = PATHS.load(Ordering::SeqCst);
    // dbg!(p);
    p
}
