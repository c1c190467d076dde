//! The chessboard, by depth-first search.

use puzzles::chess::Square;

/// The number of ways from `from` to `to` by single steps right or up.
///
/// Each square on the stack is the end of one unfinished path. No square is marked as
/// visited, because a second arrival is a different path and must be counted too.
///
/// Takes time in proportion to the number of paths, and space to their length.
///
/// ```
/// use puzzles::chess::Square;
///
/// let (from, to) = (Square { x: 1, y: 1 }, Square { x: 3, y: 3 });
/// assert_eq!(chess_dfs_solution::count_paths(from, to), 6);
/// ```
pub fn count_paths(from: Square, to: Square) -> u64 {
    let mut paths = 0;
    let mut stack = vec![from];

    while let Some(square) = stack.pop() {
        if square == to {
            paths += 1;
        }
        if square.y < to.y {
            stack.push(square.up());
        }
        if square.x < to.x {
            stack.push(square.right());
        }
    }
    paths
}
