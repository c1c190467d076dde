//! The chessboard, by depth-first search. The task is in this exercise's README.md.

use puzzles::chess::Square;

/// The number of paths from `from` to `to`, where each move goes one square right or up.
pub fn count_paths(from: Square, to: Square) -> u64 {
    // Part 1, count the paths. Keep the squares to explore on a stack: a `Vec`, or recursion.
    let mut squares = Vec::new();
    squares.push(from);
    let mut n = 0u64;
    while let Some(top) = squares.pop() {
        //   Count a square if it is the target. If not, explore its `right()` and its `up()`.
        if top == to {
            n += 1;
        } else if top.x <= 8 && top.y <= 8 {
            let r = top.right();
            let u = top.up();
            squares.push(r);
        }
    }
    println!("n = {n}");
    // Part 2, stop early. End a branch when it has gone past the target.
    todo!("count the paths from {from:?} to {to:?}")
}
