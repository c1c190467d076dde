use puzzles::chess::Square;
pub fn count_paths(from: Square, to: Square) -> u64 {
    if from == to {
        1
    } else if from.x > to.x || from.y > to.y {
        0
    } else {
        count_paths(from.right(), to) + count_paths(from.up(), to)
    }
}
