//! The grader's own solver. Every student has this file, so it does not use the method taught.

pub fn largest_sum(numbers: &[i64]) -> i64 {
    if let [only] = numbers {
        return *only;
    }
    let (left, right) = numbers.split_at(numbers.len() / 2);
    let across = best_start(left.iter().rev()) + best_start(right.iter());
    across.max(largest_sum(left)).max(largest_sum(right))
}

/// The largest sum of a stretch that starts with the first number.
fn best_start<'a>(numbers: impl Iterator<Item = &'a i64>) -> i64 {
    let sums = numbers.scan(0, |sum, number| {
        *sum += number;
        Some(*sum)
    });
    sums.max().expect("each half has a number")
}
