use puzzles::punch::Town;
use std::collections::VecDeque;

pub fn min_punches(town: &Town) -> usize {
    let mut punches = vec![vec![usize::MAX; town.cols()]; town.rows()];
    let mut deque: VecDeque<(usize, usize)> = VecDeque::new();
    punches[0][0] = 0;
    deque.push_front((0, 0));

    while !deque.is_empty() {
        let (row, col) = deque.pop_front().unwrap();
        let around = vec![(row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)];
        for (r, c) in around {
            // stay inside
            if r >= town.rows() || c >= town.cols() {
                continue;
            }
            if town.is_blocked(r, c) {
                if punches[row][col] + 1 < punches[r][c] {
                    punches[r][c] = punches[row][col] + 1;
                    deque.push_back((r, c));
                }
            } else if punches[row][col] < punches[r][c] {
                punches[r][c] = punches[row][col];
                deque.push_front((r, c));
            }
        }
    }
    return punches[town.rows() - 1][town.cols() - 1];
}
