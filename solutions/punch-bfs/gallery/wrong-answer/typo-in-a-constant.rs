//! Lists one direction twice, and another not at all.
//! mistake: missing-direction
//! band: 55-80

use std::collections::VecDeque;

use puzzles::punch::Town;

const MOVES: [(i32, i32); 4] = [(0, 1), (1, 0), (0, 1), (-1, 0)];

pub fn min_punches(town: &Town) -> usize {
    let (h, w) = (town.rows() as i32, town.cols() as i32);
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
            if !town.is_blocked(v as usize, u as usize) {
                if here < best[v as usize][u as usize] {
                    best[v as usize][u as usize] = here;
                    todo.push_front((v, u));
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
