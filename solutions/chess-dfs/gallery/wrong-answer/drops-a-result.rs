//! Makes both calls, and returns only the second result.
//! mistake: arrivals
//! band: 45-65

use puzzles::chess::Square;

pub fn count_paths(at: Square, goal: Square) -> u64 {
    if at == goal {
        return 1;
    }
    if goal.x < at.x || goal.y < at.y {
        return 0;
    }
    count_paths(at.up(), goal);
    count_paths(at.right(), goal)
}
