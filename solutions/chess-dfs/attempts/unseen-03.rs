//! The chessboard, by depth-first search. The task is in this exercise's README.md.

use puzzles::chess::Square;

/// The number of paths from `from` to `to`, where each move goes one square right or up.
pub fn count_paths(from: Square, to: Square) -> u64 {
    // Part 1, count the paths. Keep the squares to explore on a stack: a `Vec`, or recursion.
    let mut st: Vec<Square> = Vec::new();
    let mut n: u64 = 0;
    let mut loops = 0;
    st.push(from);
    while st.len() > 0 {
        let top = st.pop().unwrap();
        loops += 1;
        if top.x == to.x && top.y == to.y {
            n += 1;
        }
        // Part 2, stop early.
        if top.x < to.x {
            st.push(top.right());
        } else if top.y < to.y {
            st.push(top.up());
        }
    }
    // println!("{} loops", loops);
    n
}
