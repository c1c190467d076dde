//! Sweeps the whole town until nothing changes.
//! mistake: repeated-sweeps
//! band: 30-60

use puzzles::punch::Town;

pub fn min_punches(town: &Town) -> usize {
    let (rows, cols) = (town.rows() as i32, town.cols() as i32);
    let inside = |(row, col): (i32, i32)| (0..rows).contains(&row) && (0..cols).contains(&col);
    let index = |(row, col): (i32, i32)| (row * cols + col) as usize;
    let mut fewest = vec![usize::MAX; town.rows() * town.cols()];
    fewest[0] = 0;
    let mut changed = true;
    while std::mem::take(&mut changed) {
        for (row, col) in (0..rows * cols).map(|at| (at / cols, at % cols)) {
            let here = fewest[index((row, col))];
            if here == usize::MAX {
                continue;
            }
            for (down, right) in [(0, 1), (1, 0), (0, -1), (-1, 0)] {
                let to = (row + down, col + right);
                if inside(to)
                    && !town.is_blocked(to.0 as usize, to.1 as usize)
                    && here < fewest[index(to)]
                {
                    fewest[index(to)] = here;
                    changed = true;
                }
            }
            for down in -2..=2i32 {
                for right in -2..=2i32 {
                    let to = (row + down, col + right);
                    if down.abs() + right.abs() < 4 && inside(to) && here + 1 < fewest[index(to)] {
                        fewest[index(to)] = here + 1;
                        changed = true;
                    }
                }
            }
        }
    }
    fewest[index((rows - 1, cols - 1))]
}
