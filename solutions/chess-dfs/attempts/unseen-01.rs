//! The chessboard, by depth-first search. The task is in this exercise's README.md.

use puzzles::chess::Square;
use std::collections::HashSet;

const SIZE: usize = 8;

fn on_board(s: Square) -> bool {
    s.x < SIZE && s.y < SIZE
}

/// The number of paths from `from` to `to`, where each move goes one square right or up.
pub fn count_paths(from: Square, to: Square) -> u64 {
    let mut seen: HashSet<Square> = HashSet::new();
    let mut todo_list = vec![from];
    let mut answer = 0;

    while let Some(sq) = todo_list.pop() {
        if !on_board(sq) {
            continue;
        }
        if sq == to {
            answer += 1;
            continue;
        }
        if seen.contains(&sq) {
            continue;
        }
        seen.insert(sq);
        todo_list.push(sq.right());
        todo_list.push(sq.up());
    }
    answer
}
