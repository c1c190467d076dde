//! Only walks, and never sets the start's count.
//! mistake: start
//! band: 10-35

use std::collections::VecDeque;

use puzzles::punch::Town;

pub fn min_punches(town: &Town) -> usize {
    let (rows, cols) = (town.rows() as i32, town.cols() as i32);
    let inside = |(row, col): (i32, i32)| (0..rows).contains(&row) && (0..cols).contains(&col);
    let index = |(row, col): (i32, i32)| (row * cols + col) as usize;
    let mut fewest = vec![usize::MAX; town.rows() * town.cols()];
    let mut queue = VecDeque::from([(0, 0)]);
    while let Some((row, col)) = queue.pop_front() {
        let here = fewest[index((row, col))];
        for (down, right) in [(0, 1), (1, 0), (0, -1), (-1, 0)] {
            let to = (row + down, col + right);
            if inside(to)
                && !town.is_blocked(to.0 as usize, to.1 as usize)
                && here < fewest[index(to)]
            {
                fewest[index(to)] = here;
                queue.push_front(to);
            }
        }
    }
    fewest[index((rows - 1, cols - 1))]
}
