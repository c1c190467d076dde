//! Punches, by 0-1 breadth-first search. The task is in this exercise's README.md.

use puzzles::punch::Town;
use std::collections::VecDeque;

type Grid = Vec<Vec<usize>>;

fn smash(town: &Town, row: usize, col: usize, count: usize, grid: &mut Grid, deque: &mut VecDeque<(usize, usize)>) {
    // Part 2, punch. A punch costs 1. Which cells can it take you to?
    todo!()
}

fn go(town: &Town, row: usize, col: usize, count: usize, grid: &mut Grid, deque: &mut VecDeque<(usize, usize)>) {
    if row >= town.rows() || col >= town.cols() {
        return;
    }
    if town.is_blocked(row, col) {
        smash(town, row, col, count, grid, deque);
    } else if grid[row][col] > count {
        grid[row][col] = count;
        deque.push_front((row, col));
    }
}

/// The fewest punches that a walker needs to get from the top-left cell to the bottom-right cell.
pub fn min_punches(town: &Town) -> usize {
    let mut grid: Grid = Vec::new();
    for _ in 0..town.rows() {
        grid.push(vec![usize::MAX; town.cols()]);
    }
    grid[0][0] = 0;
    let mut deque = VecDeque::new();
    deque.push_front((0, 0));

    while !deque.is_empty() {
        let (row, col) = deque.pop_front().unwrap();
        let count = grid[row][col];
        go(town, row - 1, col, count, &mut grid, &mut deque); // up
        go(town, row + 1, col, count, &mut grid, &mut deque); // down
        if col > 0 {
            go(town, row, col - 1, count, &mut grid, &mut deque); // left
        }
        go(town, row, col + 1, count, &mut grid, &mut deque); // right
    }
    grid[town.rows() - 1][town.cols() - 1]
}
