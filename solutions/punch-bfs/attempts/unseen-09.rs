//! Punches, by 0-1 breadth-first search. The task is in this exercise's README.md.

use puzzles::punch::Town;
use std::collections::VecDeque;

const BIG: usize = 1_000_000;

fn ok(r: isize, c: isize, town: &Town) -> bool {
    if r < 0 || c < 0 {
        return false;
    }
    if r > town.rows() as isize || c > town.cols() as isize {
        return false;
    }
    true
}

/// The fewest punches that a walker needs to get from the top-left cell to the bottom-right cell.
pub fn min_punches(town: &Town) -> usize {
    let mut grid = vec![vec![BIG; town.cols()]; town.rows()];
    let mut queue: VecDeque<(isize, isize)> = VecDeque::new();
    queue.push_back((0, 0));

    while let Some(front) = queue.pop_front() {
        let score = grid[front.0 as usize][front.1 as usize];
        for dr in -2..=2_isize {
            for dc in -2..=2_isize {
                let r = front.0 + dr;
                let c = front.1 + dc;
                if !ok(r, c, town) || (dr * dc).abs() == 4 {
                    continue;
                }
                let is_step = dr.abs() + dc.abs() == 1;
                let is_open = !town.is_blocked(r as usize, c as usize);
                let entry = &mut grid[r as usize][c as usize];
                if is_step && is_open {
                    if score < *entry {
                        *entry = score;
                        queue.push_front((r, c));
                    }
                } else if score + 1 < *entry {
                    *entry = score + 1;
                    queue.push_back((r, c));
                }
            }
        }
    }

    let last_row = grid.last().unwrap();
    last_row[0]
}
