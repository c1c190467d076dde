//! Right answers, but walks the paths breadth first with a queue.
//! mistake: breadth-first
//! band: 60-80

use puzzles::chess::Square;
use std::collections::VecDeque;

pub fn count_paths(from: Square, to: Square) -> u64 {
    let mut stack: VecDeque<Square> = VecDeque::new();
    stack.push_back(from);
    let mut paths = 0;
    while stack.is_empty() == false {
        let current = stack.pop_front().unwrap();
        if current.x == to.x && current.y == to.y {
            paths = paths + 1;
        } else if current.x <= to.x && current.y <= to.y {
            stack.push_back(current.right());
            stack.push_back(current.up());
        }
    }
    paths
}
