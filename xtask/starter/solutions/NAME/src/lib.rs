//! The largest sum, in one pass.

/// The largest sum of one or more numbers that stand side by side.
pub fn largest_sum(numbers: &[i64]) -> i64 {
    let (mut best, mut ending_here) = (i64::MIN, 0);
    for &number in numbers {
        ending_here = number + ending_here.max(0);
        best = best.max(ending_here);
    }
    best
}
