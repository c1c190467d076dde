//! Punches, by 0-1 breadth-first search. The task is in this exercise's README.md.

use puzzles::punch::Town;
use std::collections::VecDeque;

fn punch_cells(town: &Town, r: usize, c: usize) -> Vec<(usize, usize)> {
    todo!()
}

/// The fewest punches that a walker needs to get from the top-left cell to the bottom-right cell.
pub fn min_punches(town: &Town) -> usize {
    // Part 1, walk. Make a table with the fewest punches known for each cell. Keep the cells to
    //   explore in a `std::collections::VecDeque`. Walking to an open neighbour costs 0.
    let n = town.rows();
    let m = town.cols();
    let mut table = vec![vec![usize::MAX; m]; n];
    let mut q = VecDeque::new();
    table[0][0] = 0;
    q.push_back((0usize, 0usize));
    while q.len() > 0 {
        let (r, c) = q.pop_front().unwrap();
        let mut next = Vec::new();
        if r - 1 >= 0 {
            next.push((r - 1, c));
        }
        if r + 1 < n {
            next.push((r + 1, c));
        }
        if c > 0 {
            next.push((r, c - 1));
        }
        if c + 1 < m {
            next.push((r, c + 1));
        }
        let mut wall = false;
        for (a, b) in next {
            if town.is_blocked(a, b) {
                wall = true;
            } else if table[a][b] > table[r][c] {
                table[a][b] = table[r][c];
                q.push_front((a, b));
            }
        }
        // Part 2, punch. A punch costs 1. Which cells can it take you to?
        if wall {
            for (a, b) in punch_cells(town, r, c) {
                println!("punch {} {}", a, b);
            }
        }
    }
    table[n - 1][m - 1]
}
