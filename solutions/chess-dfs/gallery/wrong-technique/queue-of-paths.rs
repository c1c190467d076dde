//! Breadth first, with tuples in place of squares.
//! mistake: breadth-first
//! band: 60-80

use puzzles::chess::Square;

pub fn count_paths(from: Square, to: Square) -> u64 {
    let mut paths = Vec::new();
    let mut open = std::collections::VecDeque::from([vec![(from.x, from.y)]]);
    while let Some(path) = open.pop_front() {
        let (x, y) = path[path.len() - 1];
        if (x, y) == (to.x, to.y) {
            paths.push(path.clone());
        }
        for next in [(x + 1, y), (x, y + 1)] {
            if next.0 <= to.x && next.1 <= to.y {
                open.push_back([&path[..], &[next]].concat());
            }
        }
    }
    paths.len() as u64
}
