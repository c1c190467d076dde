//! Keeps its counts in a `BTreeMap`, which is no priority queue.
//! band: 100-100

use std::collections::{BTreeMap, VecDeque};

use puzzles::punch::Town;

pub fn min_punches(town: &Town) -> usize {
    let (rows, cols) = (town.rows() as i32, town.cols() as i32);
    let inside = |(row, col): (i32, i32)| (0..rows).contains(&row) && (0..cols).contains(&col);
    let mut fewest = BTreeMap::from([((0, 0), 0)]);
    let mut queue = VecDeque::from([(0, 0)]);
    while let Some((row, col)) = queue.pop_front() {
        let here = fewest[&(row, col)];
        for (down, right) in [(0, 1), (1, 0), (0, -1), (-1, 0)] {
            let to = (row + down, col + right);
            if inside(to)
                && !town.is_blocked(to.0 as usize, to.1 as usize)
                && fewest.get(&to).is_none_or(|&known| here < known)
            {
                fewest.insert(to, here);
                queue.push_front(to);
            }
        }
        for down in -2..=2i32 {
            for right in -2..=2i32 {
                let to = (row + down, col + right);
                if down.abs() + right.abs() < 4 && inside(to) && !fewest.contains_key(&to) {
                    fewest.insert(to, here + 1);
                    queue.push_back(to);
                }
            }
        }
    }
    fewest[&(rows - 1, cols - 1)]
}
