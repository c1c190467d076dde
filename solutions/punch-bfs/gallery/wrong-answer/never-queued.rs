//! Lowers the cells that a punch reaches, corners too, and queues none of them.
//! mistake: punch-reaches-corners
//! band: 30-55

use std::collections::VecDeque;

use puzzles::punch::Town;

pub fn min_punches(town: &Town) -> usize {
    let (rows, cols) = (town.rows() as i32, town.cols() as i32);
    let inside = |(row, col): (i32, i32)| (0..rows).contains(&row) && (0..cols).contains(&col);
    let index = |(row, col): (i32, i32)| (row * cols + col) as usize;
    let mut fewest = vec![usize::MAX; town.rows() * town.cols()];
    fewest[0] = 0;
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
        for down in -2..=2i32 {
            for right in -2..=2i32 {
                let to = (row + down, col + right);
                if inside(to) && here + 1 < fewest[index(to)] {
                    fewest[index(to)] = here + 1;
                }
            }
        }
    }
    fewest[index((rows - 1, cols - 1))]
}
