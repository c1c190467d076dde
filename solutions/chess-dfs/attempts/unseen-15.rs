//! The chessboard, by depth-first search. The task is in this exercise's README.md.

use puzzles::chess::Square;

fn is_valid(x: usize, y: usize) -> bool {
    x >= 1 && y >= 1
}

/// The number of paths from `from` to `to`, where each move goes one square right or up.
pub fn count_paths(from: Square, to: Square) -> u64 {
    let mut best: u64 = 1000;
    let mut s: Vec<(Square, u64)> = Vec::new();
    s.push((from, 0));

    while let Some((square, moves)) = s.pop() {
        if !is_valid(square.x, square.y) {
            continue;
        }
        if square == to {
            if moves < best {
                best = moves;
            }
        } else {
            s.push((square.right(), moves + 1));
            s.push((square.up(), moves + 1));
        }
    }
    best
}
