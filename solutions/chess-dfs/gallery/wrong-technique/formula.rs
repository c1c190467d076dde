//! Uses the binomial coefficient.
//! mistake: formula-or-table
//! band: 30-60

use puzzles::chess::Square;

pub fn count_paths(from: Square, to: Square) -> u64 {
    let factorial = |n: usize| (1..=n as u64).product::<u64>();
    let (right, up) = (to.x - from.x, to.y - from.y);
    factorial(right + up) / factorial(right) / factorial(up)
}
