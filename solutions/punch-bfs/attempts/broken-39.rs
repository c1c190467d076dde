//! Punches, by 0-1 breadth-first search. The task is in this exercise's README.md.

use puzzles::punch::Town;
use std::collections::VecDeque;

/// The fewest punches that a walker needs to get from the top-left cell to the bottom-right cell.
pub fn min_punches(town: &Town) -> usize {
    let mut fewest = vec![vec![usize::MAX; town.cols()]; town.rows()];
    let mut cells: VecDeque<(usize, usize)> = VecDeque::new();
    fewest[0][0] = 0;
    cells.push_back((0, 0));

    while let Some((row, col)) = cells.pop_front() {
        let n = fewest[row][col];
        for (i, j) in [(1, 0), (-1, 0), (0, 1), (0, -1)] {
            let r = row.wrapping_add_signed(i);
            let c = col.wrapping_add_signed(j);
            if r >= town.rows() || c >= town.cols() {
                continue;
            }
            if n < fewest[r][c] {
                fewest[r][c] = n;
                cells.push_front((r, c));
            }
        }
        // Part 2, punch. A punch costs 1. Which cells can it take you to?
        for i in -2..=2 {
            let span = if i == -2 || i == 2 { 1 } else { 2 };
            for j in -span..=span {
                let r = row.wrapping_add_signed(i);
                let c = col.wrapping_add_signed(j);
                if r < town.rows() && c < town.cols() && n + 1 < fewest[r][c] {
                    fewest[r][c] = n + 1;
                    cells.push_back((r, c));
                }
            }
        }
    }
    // Replace the next line with your code.
    todo!("cross a town of {} rows and {} columns", town.rows(), town.cols())
}
