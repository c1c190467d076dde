//! The chessboard, by depth-first search. The task is in this exercise's README.md.

use puzzles::chess::Square;

/// The number of paths from `from` to `to`, where each move goes one square right or up.
pub fn count_paths(from: Square, to: Square) -> u64 {
    // Part 1, count the paths. Keep the squares to explore on a stack: a `Vec`, or recursion.
    let mut squares = Vec::new();
    let mut numPaths: u64 = 0;
    squares.push(from);
    while !squares.is_empty() {
        let sq = squares.pop().unwrap();
        if sq == to {
            numPaths += 1;
            println!("path {}", numPaths);
        } else {
            squares.push(sq.right());
            squares.push(sq.up());
        }
    }
    todo!("count the paths from {from:?} to {to:?}")
}
