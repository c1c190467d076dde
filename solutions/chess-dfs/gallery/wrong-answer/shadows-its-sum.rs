//! Adds to a new variable in place of its sum.
//! mistake: arrivals
//! band: 25-50

use puzzles::chess::Square;

pub fn count_paths(from: Square, to: Square) -> u64 {
    let total = u64::from(from == to);
    for next in [from.right(), from.up()] {
        if next.x <= to.x && next.y <= to.y {
            let total = total + count_paths(next, to);
        }
    }
    total
}
