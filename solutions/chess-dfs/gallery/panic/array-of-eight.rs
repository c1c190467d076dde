//! Indexes an 8x8 array by squares that count from 1.
//! mistake: board-edge, formula-or-table
//! band: 30-60

use puzzles::chess::Square;

pub fn count_paths(from: Square, to: Square) -> u64 {
    let mut ways = [[0; 8]; 8];
    for x in from.x..=to.x {
        for y in from.y..=to.y {
            ways[x][y] =
                if (x, y) == (from.x, from.y) { 1 } else { ways[x - 1][y] + ways[x][y - 1] };
        }
    }
    ways[to.x][to.y]
}
