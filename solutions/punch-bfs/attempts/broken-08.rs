//! Punches, by 0-1 breadth-first search. The task is in this exercise's README.md.

use puzzles::punch::Town;
use std::collections::VecDeque;

/// The fewest punches that a walker needs to get from the top-left cell to the bottom-right cell.
pub fn min_punches(town: &Town) -> usize {
    // Part 1, walk. Make a table with the fewest punches known for each cell.
    let mut tab: Vec<Vec<Option<usize>>> = vec![vec![None; town.cols()]; town.rows()];
    let mut cells: VecDeque<[usize; 2]> = VecDeque::new();
    tab[0][0] = Some(0);
    cells.push_back([0, 0]);
    while let Some([r, c]) = cells.pop_front() {
        let mut around = vec![];
        if r > 0 { around.push([r - 1, c]) }
        if c > 1 { around.push([r, c - 1]) }
        if r < town.rows() - 1 { around.push([r + 1, c]) }
        if c < town.cols() - 1 { around.push([r, c + 1]) }
        for [r2, c2] in around {
            if town.is_blocked(r2, c2) {
                // Part 2, punch. A punch costs 1. Which cells can it take you to?
                todo!("2x2 squares around {r2} {c2}");
            } else if tab[r2][c2].is_none() || tab[r2][c2] > tab[r][c] {
                tab[r2][c2] = tab[r][c];
                cells.push_front([r2, c2]);
            }
        }
    }
    tab[town.rows() - 1][town.cols() - 1].unwrap()
}
