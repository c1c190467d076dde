use puzzles::chess::Square;
use std::collections::{HashSet, VecDeque};

fn neighbours(s: Square) -> Vec<Square> {
    let mut v = vec![];
    if s.x < 8 { v.push(s.right()); }
    if s.y < 8 { v.push(s.up()); }
    v
}

pub fn count_paths(from: Square, to: Square) -> u64 {
    let mut seen: HashSet<Square> = HashSet::new();
    let mut frontier = VecDeque::new();
    frontier.push_back(from);
    let mut arrivals = 0;
    while let Some(s) = frontier.pop_front() {
        if s == to {
            arrivals += 1;
        }
        for n in neighbours(s) {
            if !seen.contains(&n) {
                seen.insert(n);
                frontier.push_back(n);
            }
        }
    }
    arrivals
}
