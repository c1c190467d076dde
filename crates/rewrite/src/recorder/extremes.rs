//! Names for huge numbers, such as `usize::MAX - 1`. Nobody knows them by their twenty digits.

/// A type of whole numbers, with the size of its largest and its smallest value.
struct Type {
    name: &'static str,
    max: u128,
    /// Without its minus sign.
    min: u128,
}

/// Of two that fit one number, the commoner comes first.
const TYPES: [Type; 8] = [
    Type { name: "usize", max: usize::MAX as u128, min: 0 },
    Type { name: "i64", max: i64::MAX as u128, min: 1 << 63 },
    Type { name: "i32", max: i32::MAX as u128, min: 1 << 31 },
    Type { name: "u32", max: u32::MAX as u128, min: 0 },
    Type { name: "u64", max: u64::MAX as u128, min: 0 },
    Type { name: "isize", max: isize::MAX as u128, min: 1 << (isize::BITS - 1) },
    Type { name: "i128", max: i128::MAX as u128, min: 1 << 127 },
    Type { name: "u128", max: u128::MAX, min: 0 },
];
/// People divide their "infinity", so that they can add to it.
const DIVISORS: [u128; 4] = [1, 2, 3, 4];
/// A number this large is no real cost, so it is named even if it is only near an extreme.
const HUGE: u128 = 1 << 60;
const NEAR: u128 = 1_000_000_000_000;
const SMALLEST_NAMED: u128 = i32::MAX as u128 / 4;

/// A note holds a number but not its type, so the types whose `MAX` or `MIN` the source uses are
/// tried first.
#[derive(Clone, Copy, Debug, Default)]
pub struct Extremes {
    is_used: [bool; TYPES.len()],
}

impl Extremes {
    pub fn of(source: &str) -> Extremes {
        Extremes { is_used: TYPES.map(|it| source.contains(&format!("{}::M", it.name))) }
    }

    /// For a sentence: "the largest `usize`" if the value is just that, or else as [`Self::code`].
    pub fn words(self, value: &str) -> String {
        let Some(name) = self.name(value) else { return self.code(value) };
        match name.split_once("::") {
            Some((kind, "MAX")) => format!("the largest `{kind}`"),
            Some((kind, "MIN")) => format!("the smallest `{kind}`"),
            _ => format!("`{name}`"),
        }
    }

    /// Writes each huge number in a text as Rust code: `Some(usize::MAX)`.
    pub fn code(self, text: &str) -> String {
        let is_gap = |letter: char| !letter.is_alphanumeric() && letter != '-' && letter != '_';
        let mut named = String::new();
        for piece in text.split_inclusive(is_gap) {
            let word = piece.trim_end_matches(is_gap);
            named += self.name(word).as_deref().unwrap_or(word);
            named += &piece[word.len()..];
        }
        named
    }

    fn name(self, number: &str) -> Option<String> {
        let is_negative = number.starts_with('-');
        let size: u128 = number.trim_start_matches('-').parse().ok()?;
        if size < SMALLEST_NAMED {
            return None;
        }
        let used = TYPES.iter().zip(self.is_used).filter(|(_, is_used)| *is_used);
        let used: Vec<&Type> = used.map(|(it, _)| it).collect();
        for types in [used, TYPES.iter().collect()] {
            for divisor in DIVISORS {
                if let Some(name) = types.iter().find_map(|it| it.name(size, is_negative, divisor))
                {
                    return Some(name);
                }
            }
        }
        None
    }
}

impl Type {
    fn name(&self, size: u128, is_negative: bool, divisor: u128) -> Option<String> {
        let (constant, extreme) = if is_negative { ("MIN", self.min) } else { ("MAX", self.max) };
        let distance = size.abs_diff(extreme / divisor);
        let is_near = distance == 0 || size >= HUGE && distance <= NEAR;
        if extreme == 0 || size > extreme || !is_near {
            return None;
        }
        let mut name = format!("{}::{constant}", self.name);
        if divisor > 1 {
            name += &format!(" / {divisor}");
        }
        if distance > 0 {
            let is_above = (size > extreme / divisor) != is_negative;
            name += &format!(" {} {distance}", if is_above { '+' } else { '-' });
        }
        Some(name)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn words(source: &str, value: impl std::fmt::Debug) -> String {
        Extremes::of(source).words(&format!("{value:?}"))
    }

    #[test]
    fn a_huge_number_is_named_by_the_type_that_the_source_uses() {
        assert_eq!(words("", usize::MAX), "the largest `usize`");
        assert_eq!(words("u64::MAX", u64::MAX), "the largest `u64`");
        assert_eq!(words("", i32::MIN), "the smallest `i32`");
        assert_eq!(words("", i64::MAX), "the largest `i64`");
        assert_eq!(words("usize::MAX / 2", usize::MAX / 2), "`usize::MAX / 2`");
        assert_eq!(words("i64::MAX / 4", i64::MAX / 4 + 7), "`i64::MAX / 4 + 7`");
        assert_eq!(words("", (Some(i64::MIN + 2), usize::MAX)), "(Some(i64::MIN + 2), usize::MAX)");
    }

    #[test]
    fn other_numbers_keep_their_digits() {
        for number in [0, -1, 255, 2_147_483_646, 3_000_000_000, 1_000_000_000_000_000_000_i64] {
            assert_eq!(words("i32::MAX", number), number.to_string());
        }
    }
}
