//! mistake: skips-numbers
//! band: 15-25

pub fn largest_sum(numbers: &[i64]) -> i64 {
    numbers.iter().filter(|&&number| number > 0).sum()
}
