use puzzles::punch::Town;
use std::cmp::min;
#[allow(unused_imports)]
use std::collections::VecDeque;

pub fn min_punches(town: &Town) -> usize {
    let rows = town.rows();
    let cols = town.cols();
    // fewest punches for each cell
    let mut t = vec![0usize; rows * cols];

    for r in 0..rows {
        for c in 0..cols {
            let before;
            if r == 0 && c == 0 {
                before = 0;
            } else if r == 0 {
                before = t[c - 1];
            } else if c == 0 {
                before = t[(r - 1) * cols];
            } else {
                before = min(t[(r - 1) * cols + c], t[r * cols + c - 1]);
            }
            if town.is_blocked(r, c) {
                t[r * cols + c] = before + 1;
            } else {
                t[r * cols + c] = before;
            }
        }
    }
    // for r in 0..rows { println!("{:?}", &t[r*cols..(r+1)*cols]); }
    t[t.len() - 1]
}
