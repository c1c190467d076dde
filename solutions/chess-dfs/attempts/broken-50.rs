//! The chessboard, by depth-first search. The task is in this exercise's README.md.

use puzzles::chess::Square;

fn dfs(king: Square, goal: Square, mut found: u64) -> u64 {
    if king.x > goal.x && king.y > goal.y {
        return found;
    }
    if king == goal {
        found += 1;
        return found;
    }
    dfs(king.right(), goal, found);
    dfs(king.up(), goal, found);
    found
}

/// The number of paths from `from` to `to`, where each move goes one square right or up.
pub fn count_paths(from: Square, to: Square) -> u64 {
    // Part 1, count the paths. Keep the squares to explore on a stack: a `Vec`, or recursion.
    //   Count a square if it is the target. If not, explore its `right()` and its `up()`.
    let found = 0;
    let result = dfs(from, to, found);
    result
}
