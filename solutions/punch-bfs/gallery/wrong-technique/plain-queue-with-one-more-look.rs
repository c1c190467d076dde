//! Copies the town, looks at one cell again, and uses a plain queue.
//! mistake: out-of-order
//! band: 60-80

use std::collections::VecDeque;

use puzzles::punch::Town;

const MOVES: [(i32, i32); 4] = [(0, 1), (1, 0), (0, -1), (-1, 0)];

pub fn min_punches(town: &Town) -> usize {
    let (h, w) = (town.rows() as i32, town.cols() as i32);
    assert!(!town.is_blocked(0, 0));
    let wall: Vec<Vec<bool>> = (0..town.rows())
        .map(|y| (0..town.cols()).map(|x| town.is_blocked(y, x)).collect())
        .collect();
    let mut best = vec![vec![1_000_000; w as usize]; h as usize];
    best[0][0] = 0;
    let mut todo = VecDeque::from([(0, 0)]);
    while let Some((y, x)) = todo.pop_front() {
        let here = best[y as usize][x as usize];
        for (dy, dx) in MOVES {
            let (v, u) = (y + dy, x + dx);
            if v < 0 || u < 0 || v >= h || u >= w {
                continue;
            }
            if !wall[v as usize][u as usize] {
                if here < best[v as usize][u as usize] {
                    best[v as usize][u as usize] = here;
                    todo.push_back((v, u));
                }
                continue;
            }
            for a in (v - 1).max(0)..(v + 2).min(h) {
                for b in (u - 1).max(0)..(u + 2).min(w) {
                    if here + 1 < best[a as usize][b as usize] {
                        best[a as usize][b as usize] = here + 1;
                        todo.push_back((a, b));
                    }
                }
            }
        }
    }
    best[h as usize - 1][w as usize - 1]
}
