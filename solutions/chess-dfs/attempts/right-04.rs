use puzzles::chess::Square;
use std::collections::VecDeque;

// I only keep how many moves right and up are still to be made.
// The front of the deque is the top of my stack.
pub fn count_paths(from: Square, to: Square) -> u64 {
    let mut todo = VecDeque::new();
    todo.push_front((to.x as i32 - from.x as i32, to.y as i32 - from.y as i32));
    let mut finished: u16 = 0; // 3432 at most
    while let Some(left) = todo.pop_front() {
        match left {
            (0, 0) => finished += 1,
            (..0, _) | (_, ..0) => (),
            (r, u) => {
                todo.push_front((r, u - 1));
                todo.push_front((r - 1, u));
            }
        }
    }
    u64::from(finished)
}
