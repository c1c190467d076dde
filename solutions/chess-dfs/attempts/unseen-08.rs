use puzzles::chess::Square;
use std::collections::VecDeque;

pub fn count_paths(from: Square, to: Square) -> u64 {
    let mut stack = VecDeque::new();
    stack.push_back(from);
    let mut ways = 0u64;

    while let Some(s) = stack.pop_front() {
        ways += 1;
        if s == to {
            // got there
            continue;
        }
        let r = s.right();
        let u = s.up();
        if r.x <= to.x {
            stack.push_back(r);
        }
        if u.y <= to.y {
            stack.push_back(u);
        }
    }
    eprintln!("{:?} -> {:?}: {}", from, to, ways);
    ways
}
