//! Punches, by 0-1 breadth-first search. The task is in this exercise's README.md.

use puzzles::punch::Town;
use std::collections::VecDeque;

fn print_town(town: &Town) {
    for r in 0..town.rows() {
        let mut s = String::new();
        for c in 0..town.cols() {
            s.push(if town.is_blocked(r, c) { '#' } else { '.' });
        }
        println!("{}", s);
    }
}

/// The fewest punches that a walker needs to get from the top-left cell to the bottom-right cell.
pub fn min_punches(town: &Town) -> usize {
    // print_town(town);
    let end_r = town.rows() - 1;
    let end_c = town.cols() - 1;
    let mut needed = vec![vec![0; end_c + 1]; end_r + 1];
    let mut explore = VecDeque::new();
    needed[0][0] = 0;
    explore.push_back([0usize, 0usize]);

    while let Some([r, c]) = explore.pop_front() {
        let up = [r.saturating_sub(1), c];
        let left = [r, c.saturating_sub(1)];
        let down = [end_r.min(r + 1), c];
        let right = [r, end_c.min(c + 1)];
        for n in [up, left, down, right] {
            if town.is_blocked(n[0], n[1]) {
                continue;
            }
            if needed[r][c] < needed[n[0]][n[1]] {
                needed[n[0]][n[1]] = needed[r][c];
                explore.push_front(n);
            }
        }
        // Part 2, punch. A punch costs 1. Which cells can it take you to?
    }

    needed[end_r][end_c]
}
