use puzzles::chess::Square;
use std::collections::VecDeque;

pub fn count_paths(from: Square, to: Square) -> u64 {
    let mut q: VecDeque<Square> = VecDeque::new();
    let mut hits: i8 = 0;
    q.push_back(from);
    loop {
        let item = q.pop_front();
        if item.is_none() {
            break;
        }
        let s = item.unwrap();
        if s.x == to.x || s.y == to.y {
            hits += 1;
        }
        if s.x < to.x {
            q.push_back(s.right());
        }
        if s.y < to.y {
            q.push_back(s.up());
        }
    }
    hits.try_into().unwrap()
}
