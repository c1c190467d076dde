//! Keeps every path, and takes the oldest with `remove`.
//! mistake: breadth-first
//! band: 60-80

use puzzles::chess::Square;

pub fn count_paths(from: Square, to: Square) -> u64 {
    let mut finished: Vec<Vec<(usize, usize)>> = Vec::new();
    let mut open = vec![vec![(from.x, from.y)]];
    while open.len() != 0 {
        let path = open.remove(0);
        let (x, y) = *path.last().unwrap();
        if x < to.x {
            open.push([path.clone(), vec![(x + 1, y)]].concat());
        }
        if y < to.y {
            open.push([path.clone(), vec![(x, y + 1)]].concat());
        }
        if x == to.x && y == to.y {
            finished.push(path);
        }
    }
    finished.len() as u64
}
