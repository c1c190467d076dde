use puzzles::punch::Town;
use std::collections::VecDeque;

pub fn min_punches(town: &Town) -> usize {
    let rows = town.rows();
    let cols = town.cols();
    let mut fewest = vec![vec![usize::MAX; cols]; rows];
    let mut deque = VecDeque::new();
    fewest[0][0] = 0;
    deque.push_back((0usize, 0usize));

    while !deque.is_empty() {
        let (row, col) = deque.pop_front().unwrap();
        let count = fewest[row][col];

        let mut neighbours = Vec::new();
        if row + 1 < rows {
            neighbours.push((row + 1, col));
        }
        if col + 1 < cols {
            neighbours.push((row, col + 1));
        }
        if row - 1 >= 0 {
            neighbours.push((row - 1, col));
        }
        if col - 1 >= 0 {
            neighbours.push((row, col - 1));
        }
        for (r, c) in neighbours {
            if town.is_blocked(r, c) == false && count < fewest[r][c] {
                fewest[r][c] = count;
                deque.push_front((r, c));
            }
        }

        let top = if row >= 2 { row - 2 } else { 0 };
        let left = if col >= 2 { col - 2 } else { 0 };
        for r in top..rows.min(row + 3) {
            for c in left..cols.min(col + 3) {
                let corner = r.abs_diff(row) == 2 && c.abs_diff(col) == 2;
                if !corner && count + 1 < fewest[r][c] {
                    fewest[r][c] = count + 1;
                    deque.push_back((r, c));
                }
            }
        }
    }
    return fewest[rows - 1][cols - 1];
}
