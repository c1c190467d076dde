//! Always answers 1.
//! mistake: constant-answer
//! band: 0-15

use puzzles::punch::Town;

pub fn min_punches(_: &Town) -> usize {
    1
}
