//! Goes over the town once, from the top. That is no search.
//! mistake: one-sweep
//! band: 0-25

use puzzles::punch::Town;

pub fn min_punches(town: &Town) -> usize {
    let mut best = vec![vec![9999; town.cols()]; town.rows()];
    best[0][0] = 0;
    for y in 0..town.rows() {
        for x in 0..town.cols() {
            for (up, left) in [(0, 1), (1, 0), (1, 1), (0, 2), (2, 0), (1, 2), (2, 1)] {
                if up <= y && left <= x {
                    let cost = if up + left == 1 && !town.is_blocked(y, x) { 0 } else { 1 };
                    best[y][x] = best[y][x].min(best[y - up][x - left] + cost);
                }
            }
        }
    }
    best[town.rows() - 1][town.cols() - 1]
}
