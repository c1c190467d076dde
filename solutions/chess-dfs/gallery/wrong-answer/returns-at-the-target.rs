//! Returns as soon as it first arrives.
//! mistake: slip
//! band: 45-65

use puzzles::chess::Square;

pub fn count_paths(from: Square, to: Square) -> u64 {
    let mut paths = Vec::new();
    let mut open = vec![vec![(from.x, from.y)]];
    while let Some(path) = open.pop() {
        let (x, y) = path[path.len() - 1];
        if (x, y) == (to.x, to.y) {
            paths.push(path.clone());
            break;
        }
        for next in [(x + 1, y), (x, y + 1)] {
            if next.0 <= to.x && next.1 <= to.y {
                open.push([&path[..], &[next]].concat());
            }
        }
    }
    paths.len() as u64
}
