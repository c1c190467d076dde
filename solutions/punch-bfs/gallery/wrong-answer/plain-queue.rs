//! Puts free moves at the back too.
//! mistake: slip
//! band: 55-80

use std::collections::{HashSet, VecDeque};

use puzzles::punch::Town;

pub fn min_punches(town: &Town) -> usize {
    let (rows, cols) = (town.rows() as i64, town.cols() as i64);
    let inside = |&(row, col): &(i64, i64)| (0..rows).contains(&row) && (0..cols).contains(&col);
    let mut done = HashSet::new();
    let mut queue = VecDeque::from([((0, 0), 0)]);
    while let Some(((row, col), punches)) = queue.pop_front() {
        if (row, col) == (rows - 1, cols - 1) {
            return punches;
        }
        if !done.insert((row, col)) {
            continue;
        }
        for (row, col) in [(row, col + 1), (row + 1, col), (row, col - 1), (row - 1, col)]
            .into_iter()
            .filter(inside)
        {
            if town.is_blocked(row as usize, col as usize) {
                let block: Vec<_> = (0..9)
                    .filter(|&at| at != 4)
                    .map(|at| (row + at / 3 - 1, col + at % 3 - 1))
                    .collect();
                queue.extend(block.into_iter().filter(inside).map(|cell| (cell, punches + 1)));
            } else {
                queue.push_back(((row, col), punches));
            }
        }
    }
    unreachable!()
}
