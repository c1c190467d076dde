//! Recursive search with three moves from the corner.
//! mistake: diagonal-step, start-ignored
//! band: 40-90

use puzzles::chess::Square;

const MOVES: [(usize, usize); 3] = [(1, 0), (0, 1), (1, 1)];
fn dfs(x: usize, y: usize, to: Square) -> u64 {
    if x > to.x || y > to.y {
        return 0;
    }
    if x == to.x && y == to.y {
        return 1;
    }
    MOVES.iter().map(|m| dfs(x + m.0, y + m.1, to)).sum()
}
pub fn count_paths(_from: Square, to: Square) -> u64 {
    dfs(1, 1, to)
}
