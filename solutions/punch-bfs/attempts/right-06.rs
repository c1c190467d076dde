use puzzles::punch::Town;
use std::collections::VecDeque;

// The deque is worked in rounds. Walks go on the front. The cells of a round are
// remembered, and their punches go on the back when the round is over.
pub fn min_punches(town: &Town) -> usize {
    let (rows, cols) = (town.rows(), town.cols());
    let mut got = vec![vec![false; cols]; rows];
    got[0][0] = true;
    let mut deque = VecDeque::from([(0usize, 0usize)]);
    for round in 0.. {
        let mut walls = Vec::new();
        while let Some((r, c)) = deque.pop_front() {
            for (a, b) in [(r.wrapping_sub(1), c), (r + 1, c), (r, c.wrapping_sub(1)), (r, c + 1)] {
                if a >= rows || b >= cols {
                    continue;
                }
                if town.is_blocked(a, b) {
                    walls.push((a, b));
                } else if !got[a][b] {
                    got[a][b] = true;
                    deque.push_front((a, b));
                }
            }
        }
        if got[rows - 1][cols - 1] {
            return round;
        }
        for (a, b) in walls {
            // each 2x2 square that holds this wall
            for top in a.saturating_sub(1)..=a.min(rows - 2) {
                for left in b.saturating_sub(1)..=b.min(cols - 2) {
                    for (r, c) in [(top, left), (top, left + 1), (top + 1, left), (top + 1, left + 1)] {
                        if !got[r][c] {
                            got[r][c] = true;
                            deque.push_back((r, c));
                        }
                    }
                }
            }
        }
    }
    unreachable!()
}
