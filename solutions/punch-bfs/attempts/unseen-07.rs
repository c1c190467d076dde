//! Punches, by 0-1 breadth-first search. The task is in this exercise's README.md.

use puzzles::punch::Town;
use std::collections::{HashMap, VecDeque};

fn punch_offsets() -> Vec<(i32, i32)> {
    let mut v = Vec::new();
    for a in -2i32..=2 {
        for b in -2i32..=2 {
            if a.abs() == 2 && b.abs() == 2 {
                continue;
            }
            v.push((a, b));
        }
    }
    v
}

fn cell(town: &Town, y: i32, x: i32) -> char {
    if y < 0 || x < 0 || y >= town.rows() as i32 || x >= town.cols() as i32 {
        return 'X';
    }
    if town.is_blocked(y as usize, x as usize) { '#' } else { '.' }
}

/// The fewest punches that a walker needs to get from the top-left cell to the bottom-right cell.
pub fn min_punches(town: &Town) -> usize {
    let goal = (town.rows() as i32, town.cols() as i32);
    let offsets = punch_offsets();
    let mut done = vec![vec![false; town.cols()]; town.rows()];
    let mut work = VecDeque::new();
    work.push_back((0, 0, 0));

    loop {
        let (y, x, k) = work.pop_front().expect("deque is empty");
        if done[y as usize][x as usize] {
            continue;
        }
        done[y as usize][x as usize] = true;
        if (y, x) == goal {
            return k;
        }
        for (a, b) in [(1, 0), (-1, 0), (0, 1), (0, -1)] {
            if cell(town, y + a, x + b) == '.' {
                work.push_front((y + a, x + b, k + 1));
            }
        }
        for &(a, b) in offsets.iter() {
            if cell(town, y + a, x + b) == '#' && !done[(y + a) as usize][(x + b) as usize] {
                work.push_back((y + a, x + b, k + 1));
            }
        }
    }
}
