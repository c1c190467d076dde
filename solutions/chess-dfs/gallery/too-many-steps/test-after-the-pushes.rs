//! Tests a square only when its two moves are on the stack already.
//! mistake: no-bound
//! band: 25-45

use puzzles::chess::Square;

pub fn count_paths(from: Square, to: Square) -> u64 {
    let (mut paths, mut waiting) = (0, vec![from]);
    while let Some(here) = waiting.pop() {
        waiting.push(here.up());
        waiting.push(here.right());
        if here.x > to.x || here.y > to.y {
            continue;
        }
        if here == to {
            paths += 1;
        }
    }
    paths
}
