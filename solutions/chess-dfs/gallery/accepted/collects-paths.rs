//! Spells out each path, and keeps them in a set.
//! band: 100-100

use std::collections::HashSet;

use puzzles::chess::Square;

pub fn count_paths(from: Square, to: Square) -> u64 {
    let mut paths = HashSet::new();
    let mut stack = vec![vec![from]];
    while let Some(path) = stack.pop() {
        let last = path[path.len() - 1];
        if last == to {
            paths.insert(path);
        } else if last.x <= 8 && last.y <= 8 {
            stack.extend(
                [last.right(), last.up()].map(|next| path.iter().copied().chain([next]).collect()),
            );
        }
    }
    paths.len() as u64
}
