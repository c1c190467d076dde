//! Takes the start to be (1 1).
//! mistake: start-ignored
//! band: 55-80

use puzzles::chess::Square;

pub fn count_paths(_: Square, to: Square) -> u64 {
    search(Square { x: 1, y: 1 }, to)
}

fn search(from: Square, to: Square) -> u64 {
    if from.x > to.x || from.y > to.y {
        0
    } else if from == to {
        1
    } else {
        search(from.right(), to) + search(from.up(), to)
    }
}
