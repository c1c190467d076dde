//! Punches, by 0-1 breadth-first search. The task is in this exercise's README.md.

use puzzles::punch::Town;

/// The fewest punches that a walker needs to get from the top-left cell to the bottom-right cell.
pub fn min_punches(town: &Town) -> usize {
    // Part 1, walk. Make a table with the fewest punches known for each cell. Keep the cells to
    //   explore in a `std::collections::VecDeque`. Walking to an open neighbour costs 0.
    // Part 2, punch. A punch costs 1. Which cells can it take you to?
    // Part 3, keep the order. Add a cell to the deque when its count gets lower. At which end
    //   must you add it, so that the cheapest cells come out first?
    // Replace the next line with your code.
    todo!("cross a town of {} rows and {} columns", town.rows(), town.cols())
}
