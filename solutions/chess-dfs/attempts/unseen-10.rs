//! The chessboard, by depth-first search. The task is in this exercise's README.md.

use puzzles::chess::Square;

fn outside(sq: Square) -> bool {
    sq.x > 8 || sq.y > 8
}

fn passed(sq: Square, to: Square) -> bool {
    // Part 2, stop early. End a branch when it has gone past the target.
    todo!()
}

/// The number of paths from `from` to `to`, where each move goes one square right or up.
pub fn count_paths(from: Square, to: Square) -> u64 {
    let mut my_stack = Vec::new();
    my_stack.push(from);
    let mut num_paths = 0;
    while let Some(king) = my_stack.pop() {
        if king == to {
            num_paths += 1;
        } else if outside(king) || passed(king, to) {
            continue;
        } else {
            let mut a = king;
            let _ = a.right();
            my_stack.push(a);
            let mut b = king;
            let _ = b.up();
            my_stack.push(b);
        }
    }
    num_paths
}
