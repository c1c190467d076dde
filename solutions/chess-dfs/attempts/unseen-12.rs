//! The chessboard, by depth-first search. The task is in this exercise's README.md.

use puzzles::chess::Square;

/// The number of paths from `from` to `to`, where each move goes one square right or up.
pub fn count_paths(from: Square, to: Square) -> u64 {
    let mut res = 0;
    let mut squares = vec![from];
    println!("start {:?}", squares);

    while squares.len() > 1 {
        let last = squares.len() - 1;
        let c = squares.remove(last);

        if c == to {
            res = 1;
        }

        let neighbours = [from.right(), from.up()];
        for i in 0..2 {
            let n = neighbours[i];
            if n.x <= to.x {
                if n.y <= to.y {
                    squares.push(n);
                }
            }
        }
    }

    println!("end {}", res);
    res
}
