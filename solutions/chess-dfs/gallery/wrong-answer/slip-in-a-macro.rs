//! Has its slip where the search for a slip cannot look.
//! mistake: bound
//! band: 25-55

use puzzles::chess::Square;

macro_rules! is_past {
    ($at:expr, $to:expr) => {
        $at.x >= $to.x && $at.y >= $to.y || $at.x > $to.x || $at.y > $to.y
    };
}

pub fn count_paths(from: Square, to: Square) -> u64 {
    let next = [from.right(), from.up()].into_iter().filter(|next| !is_past!(next, to));
    u64::from(from == to) + next.map(|next| count_paths(next, to)).sum::<u64>()
}
