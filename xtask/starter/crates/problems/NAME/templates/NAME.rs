//! The largest sum. The task is in this exercise's README.md.

/// The largest sum of one or more numbers that stand side by side.
pub fn largest_sum(numbers: &[i64]) -> i64 {
    // Replace the next line with your code.
    todo!("find the largest sum in {numbers:?}")
}
