//! Punches, by 0-1 breadth-first search. The task is in this exercise's README.md.

use puzzles::punch::Town;
use std::collections::VecDeque;

fn get_neighbors(town: &Town, r: usize, c: usize) -> Vec<[usize; 2]> {
    let mut list = Vec::new();
    if r != 0 { list.push([r - 1, c]); }
    if r != town.rows() - 1 { list.push([r + 1, c]); }
    if c != 0 { list.push([r, c - 1]); }
    if c != town.cols() - 1 { list.push([r, c + 1]); }
    list
}

/// The fewest punches that a walker needs to get from the top-left cell to the bottom-right cell.
pub fn min_punches(town: &Town) -> usize {
    let mut table = vec![vec![usize::MAX; town.cols()]; town.rows()];
    table[0][0] = 0;
    let mut cells = VecDeque::new();
    cells.push_back([0, 0]);
    while let Some([r, c]) = cells.pop_front() {
        for [r2, c2] in get_neighbors(town, r, c) {
            if town.is_blocked(r2, c2) {
                // Part 2, punch. A punch costs 1. Which cells can it take you to?
                todo!()
            }
            let candidate = table[r][c] + 1;
            if candidate < table[r2][c2] {
                table[r2][c2] = candidate;
                cells.push_front([r2, c2]);
            }
        }
    }
    table[town.rows() - 1][town.cols() - 1]
}
