//! The chessboard, by depth-first search. The task is in this exercise's README.md.

use puzzles::chess::Square;

fn helper(pos: Square, to: Square, num: &mut u64, depth: usize) {
    // println!("{}{:?}", " ".repeat(depth), pos);
    if pos == to {
        *num += 1;
        return;
    }
    let first = pos.right();
    let second = pos.right();
    helper(first, to, num, depth + 1);
    helper(second, to, num, depth + 1);
}

/// The number of paths from `from` to `to`, where each move goes one square right or up.
pub fn count_paths(from: Square, to: Square) -> u64 {
    let mut num = 0;
    helper(from, to, &mut num, 0);
    // Replace the next line with your code.
    todo!("count the paths from {from:?} to {to:?}")
}
