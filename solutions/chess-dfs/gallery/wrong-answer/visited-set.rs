//! Skips squares that it has been to.
//! mistake: visited-set
//! band: 45-65

use std::collections::HashSet;

use puzzles::chess::Square;

pub fn count_paths(from: Square, to: Square) -> u64 {
    let (mut paths, mut visited, mut stack) = (0, HashSet::new(), vec![from]);
    while let Some(square) = stack.pop() {
        if square == to {
            paths += 1;
        } else if square.x <= to.x && square.y <= to.y && visited.insert(square) {
            stack.extend([square.right(), square.up()]);
        }
    }
    paths
}
