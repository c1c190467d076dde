//! Guess: counts the walls on a staircase down the diagonal and divides by two.
//! mistake: walks
//! band: 0-25

use puzzles::punch::Town;

pub fn min_punches(town: &Town) -> usize {
    let mut walls = 0;
    let mut r = 0;
    let mut c = 0;
    while r != town.rows() - 1 || c != town.cols() - 1 {
        if r < town.rows() - 1 {
            r += 1;
        }
        if c < town.cols() - 1 {
            c += 1;
        }
        if town.is_blocked(r, c) {
            walls += 1;
        }
    }
    // a punch is 2 wide
    (walls + 1) / 2
}
