//! The number of paths, by a formula.

/// The ways to order so many moves right and so many up.
pub fn paths(right: i64, up: i64) -> i64 {
    if right < 0 || up < 0 {
        0
    } else {
        (1..=up).fold(1, |ways, moves_up| ways * (right + moves_up) / moves_up)
    }
}
