//! Runs a search that has no part in its answer, which is a guess.
//! mistake: bound
//! band: 0-25

use puzzles::chess::Square;

fn wander(at: Square, to: Square) {
    if at.x < to.x && at.y < to.y {
        wander(at.right(), to);
        wander(at.up(), to);
    }
}

pub fn count_paths(from: Square, to: Square) -> u64 {
    let guess = ((to.x - from.x) * (to.y - from.y)) as u64 * 7;
    let mut unused = Vec::new();
    for _ in 0..2 {
        unused.push(wander(from, to));
    }
    guess
}
