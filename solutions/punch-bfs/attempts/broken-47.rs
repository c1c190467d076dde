//! Punches, by 0-1 breadth-first search. The task is in this exercise's README.md.

use puzzles::punch::Town;
use std::collections::VecDeque;

fn closed_columns(_town: &Town) -> usize {
    0
}

/// The fewest punches that a walker needs to get from the top-left cell to the bottom-right cell.
pub fn min_punches(town: &Town) -> usize {
    let mut deque: VecDeque<usize> = VecDeque::new();
    for row in 0..town.rows() {
        let mut gap = false;
        for col in 0..town.cols() {
            if !town.is_blocked(row, col) {
                gap = true;
            }
        }
        if gap == false {
            deque.push_back(row);
        }
    }
    dbg!(&deque);
    let answer = deque.len() + closed_columns(town);
    return answer;
}
