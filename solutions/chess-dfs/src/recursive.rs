//! The chessboard, by recursive depth-first search. `compare chess-dfs` sets it against `lib.rs`.

use puzzles::chess::Square;

/// The number of ways from `from` to `to` by single steps right or up.
///
/// The call stack does what the explicit stack does in `lib.rs`: each open call is one square of
/// the path being walked. Nothing is remembered, so every path is walked to its end.
///
/// Takes time in proportion to the number of paths, and a stack as deep as they are long.
pub fn count_paths(from: Square, to: Square) -> u64 {
    if from == to {
        return 1;
    }
    let mut paths = 0;
    if from.x < to.x {
        paths += count_paths(from.right(), to);
    }
    if from.y < to.y {
        paths += count_paths(from.up(), to);
    }
    paths
}
