//! Punches, by 0-1 breadth-first search. The task is in this exercise's README.md.

use puzzles::punch::Town;
use std::collections::VecDeque;

/// The fewest punches that a walker needs to get from the top-left cell to the bottom-right cell.
pub fn min_punches(town: &Town) -> usize {
    // Part 1, walk. Make a table with the fewest punches known for each cell. Keep the cells to
    //   explore in a `std::collections::VecDeque`. Walking to an open neighbour costs 0.
    let mut table = vec![vec![1000000; town.cols()]; town.rows()];
    let mut cells: VecDeque<(usize, usize)> = VecDeque::new();
    table[0][0] = 0;
    cells.push_front((0, 0));

    while cells.len() != 0 {
        let (row, col) = cells.pop_front().unwrap();
        let next = vec![(row + 1, col), (row, col + 1), (row - 1, col), (row, col - 1)];
        for (r, c) in next {
            if r >= 0 && c >= 0 && r < town.rows() && c < town.cols() {
                if town.is_blocked(r, c) == false {
                    if table[r][c] > table[row][col] {
                        table[r][c] = table[row][col];
                        cells.push_front((r, c));
                    }
                } else {
                    // Part 2, punch. A punch costs 1. Which cells can it take you to?
                    todo!("punch at {} {}", r, c)
                }
            }
        }
    }
    table[town.rows() - 1][town.cols() - 1]
}
