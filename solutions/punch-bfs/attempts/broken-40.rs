use puzzles::punch::Town;
use std::collections::VecDeque;

pub fn min_punches(town: &Town) -> usize {
    let rows = town.rows();
    let cols = town.cols();
    let mut map = vec![vec!['.'; cols]; rows];
    for r in 0..rows {
        for c in 0..cols {
            if town.is_blocked(c, r) {
                map[r][c] = '#';
            }
        }
    }

    let mut done = vec![vec![false; cols]; rows];
    let mut punches = 0;
    let mut deq = VecDeque::new();
    deq.push_back((0usize, 0usize));
    while let Some((r, c)) = deq.pop_front() {
        if done[r][c] {
            continue;
        }
        done[r][c] = true;
        if map[r][c] == '#' {
            punches += 1;
            for a in r..rows.min(r + 2) {
                for b in c..cols.min(c + 2) {
                    map[a][b] = '.';
                }
            }
        }
        if (r, c) == (rows - 1, cols - 1) {
            break;
        }
        for (a, b) in [(r.wrapping_sub(1), c), (r, c.wrapping_sub(1)), (r + 1, c), (r, c + 1)] {
            if a < rows && b < cols && !done[a][b] {
                if map[a][b] == '.' {
                    deq.push_front((a, b));
                } else {
                    deq.push_back((a, b));
                }
            }
        }
    }
    punches
}
