//! Always answers 1.
//! score at most: 15

use puzzles::punch::Town;

pub fn min_punches(_: &Town) -> usize {
    1
}
