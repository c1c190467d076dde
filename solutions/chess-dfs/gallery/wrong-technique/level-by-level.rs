//! Breadth first, a whole level at a time.
//! mistake: breadth-first
//! band: 60-80

use puzzles::chess::Square;

pub fn count_paths(from: Square, to: Square) -> u64 {
    let mut ends = vec![(from.x, from.y)];
    for _ in from.x + from.y..to.x + to.y {
        let steps = ends.iter().flat_map(|&(x, y)| [(x + 1, y), (x, y + 1)]);
        ends = steps.filter(|&(x, y)| x <= to.x && y <= to.y).collect();
    }
    ends.len() as u64
}
