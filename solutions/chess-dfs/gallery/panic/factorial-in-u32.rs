//! Overflows at 13!.
//! mistake: 32-bit-factorial, formula-or-table
//! band: 30-60

use puzzles::chess::Square;

pub fn count_paths(from: Square, to: Square) -> u64 {
    let factorial = |n: usize| u64::from((1..=n as u32).product::<u32>());
    let (right, up) = (to.x - from.x, to.y - from.y);
    factorial(right + up) / factorial(right) / factorial(up)
}
