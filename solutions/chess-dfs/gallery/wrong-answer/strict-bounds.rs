//! Has the same slip twice, on two lines.
//! mistake: slip
//! band: 45-65

use puzzles::chess::Square;

fn walk(at: Square, to: Square, paths: &mut u64) {
    if at == to {
        *paths += 1;
    }
    if at.x + 1 < to.x {
        walk(at.right(), to, paths);
    }
    if at.y + 1 < to.y {
        walk(at.up(), to, paths);
    }
}

pub fn count_paths(from: Square, to: Square) -> u64 {
    let mut paths = 0;
    walk(from, to, &mut paths);
    paths
}
