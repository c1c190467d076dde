//! Punches, by 0-1 breadth-first search. The task is in this exercise's README.md.

use puzzles::punch::Town;

/// The fewest punches that get a walker from the top-left cell to the bottom-right one.
pub fn min_punches(town: &Town) -> usize {
    // 1. Keep, for each cell, the fewest punches known to reach it. What is known at first?
    // 2. Keep the cells still to explore in a `std::collections::VecDeque`.
    // 3. From a cell there are two kinds of move, one free and one costing a punch.
    //    Where can each kind take you?
    // 4. When a move improves on what was known, queue that cell. Which end of the deque
    //    keeps the cheapest cells coming out first?
    todo!("cross a town of {} rows and {} columns", town.rows(), town.cols())
}
