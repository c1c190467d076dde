//! The limits of `NAME`.

/// The longest list.
pub const MOST_NUMBERS: usize = 20_000;
/// No number is further from 0.
pub const LARGEST_NUMBER: i64 = 1_000_000_000;
