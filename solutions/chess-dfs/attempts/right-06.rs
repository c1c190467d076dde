use puzzles::chess::Square;

// The loop makes the moves to the right, and the recursion makes the moves up.
pub fn count_paths(from: Square, to: Square) -> u64 {
    if from.y > to.y {
        return 0;
    }
    std::iter::successors(Some(from), |s| Some(s.right()))
        .take_while(|s| s.x <= to.x)
        .map(|s| if s == to { 1 } else { count_paths(s.up(), to) })
        .sum()
}
