use puzzles::chess::Square;
use std::collections::VecDeque;

fn on_board(s: Square) -> bool {
    (1..=8).contains(&s.x) && (1..=8).contains(&s.y)
}

pub fn count_paths(from: Square, to: Square) -> u64 {
    let mut frontier = VecDeque::new();
    frontier.push_back(from);
    let mut cnt = 1;

    while !frontier.is_empty() {
        let current = frontier.pop_front().unwrap();
        if current == to {
            cnt += 1; continue;
        }
        let a = from.right();
        let b = from.up();
        if on_board(a) { frontier.push_back(a); }
        if on_board(b) { frontier.push_back(b); }
    }
    cnt
}
