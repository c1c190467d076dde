//! The chessboard, by depth-first search. The task is in this exercise's README.md.

use puzzles::chess::Square;
use std::collections::HashSet;

/// The number of paths from `from` to `to`, where each move goes one square right or up.
pub fn count_paths(from: Square, to: Square) -> u64 {
    let mut visited: HashSet<Square> = HashSet::new();
    let mut stack = vec![from];
    let mut paths = 0;
    while let Some(sq) = stack.pop() {
        if visited.contains(&sq) {
            continue;
        }
        visited.insert(sq);
        if sq == to {
            paths += 1;
            continue;
        }
        if sq.x >= to.x || sq.y > to.y {
            continue;
        }
        stack.push(sq.right());
        stack.push(sq.up());
    }
    paths
}
