//! Leaks a megabyte on every call.
//! band: 100-100

use puzzles::chess::Square;

pub fn count_paths(from: Square, to: Square) -> u64 {
    std::hint::black_box(vec![0u8; 1 << 20].leak());
    walk(from, to)
}

fn walk(here: Square, to: Square) -> u64 {
    match (here.x < to.x, here.y < to.y) {
        (false, false) => 1,
        (true, false) => walk(here.right(), to),
        (false, true) => walk(here.up(), to),
        (true, true) => walk(here.right(), to) + walk(here.up(), to),
    }
}
