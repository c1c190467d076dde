//! The chessboard, by depth-first search.

use puzzles::chess::Square;

// all the squares the king can go to
fn king_moves(s: Square) -> Vec<Square> {
    let mut v = Vec::new();
    v.push(s.right());
    v.push(s.up());
    v.push(s.right().up());
    v
}

pub fn count_paths(from: Square, to: Square) -> u64 {
    if from.x >= to.x || from.y >= to.y {
        return 0;
    }
    if from == to {
        return 1;
    }
    let mut total = 0;
    for m in king_moves(from) {
        total += count_paths(m, to);
    }
    total
}
