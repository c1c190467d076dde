//! Searches rightly, and passes its count by value. No one change mends that.
//! mistake: arrivals
//! band: 20-45

use puzzles::chess::Square;

fn go(x: usize, y: usize, to: Square, mut ways: u64) {
    if x == to.x && y == to.y {
        ways += 1;
    }
    if x < to.x {
        go(x + 1, y, to, ways);
    }
    if y < to.y {
        go(x, y + 1, to, ways);
    }
}

pub fn count_paths(from: Square, to: Square) -> u64 {
    let mut ways = 0;
    go(from.x, from.y, to, ways);
    return ways;
}
