//! The chessboard, by depth-first search. The task is in this exercise's README.md.

use puzzles::chess::Square;

/// The number of paths from `from` to `to`, where each move goes one square right or up.
pub fn count_paths(from: Square, to: Square) -> u64 {
    // Part 1, count the paths. Keep the squares to explore on a stack: a `Vec`, or recursion.
    let mut to_explore = Vec::new();
    to_explore.push(from);
    let mut counter: u64 = 0;
    while let Some(square) = to_explore.pop() {
        counter += 1;
        if square == to {
            println!("target!");
            continue;
        }
        // Part 2, stop early. End a branch when it has gone past the target.
        for next in [square.right(), square.up()] {
            if next.x <= to.x && next.y <= to.y {
                to_explore.push(next);
            }
        }
    }
    println!("{}", counter);
    // Replace the next line with your code.
    todo!("count the paths from {from:?} to {to:?}")
}
