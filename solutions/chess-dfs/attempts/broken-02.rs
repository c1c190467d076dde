//! The chessboard, by depth-first search. The task is in this exercise's README.md.

use puzzles::chess::Square;

const SIZE: usize = 8;

fn on_board(s: &Square) -> bool {
    s.x < SIZE && s.y < SIZE
}

/// The number of paths from `from` to `to`, where each move goes one square right or up.
pub fn count_paths(from: Square, to: Square) -> u64 {
    let mut ways: u8 = 0;
    let mut stack = vec![from];
    while let Some(sq) = stack.pop() {
        if sq == to {
            ways += 1;
            continue;
        }
        for next in [sq.right(), sq.up()] {
            if on_board(&next) && next.x <= to.x && next.y <= to.y {
                stack.push(next);
            }
        }
    }
    ways as u64
}
