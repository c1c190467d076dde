//! Punches, by 0-1 breadth-first search. The task is in this exercise's README.md.

use puzzles::punch::Town;
use std::collections::VecDeque;

/// The fewest punches that a walker needs to get from the top-left cell to the bottom-right cell.
pub fn min_punches(town: &Town) -> usize {
    let h = town.rows() as i32;
    let w = town.cols() as i32;
    let mut dist = vec![vec![0usize; w as usize]; h as usize];
    let mut seen = vec![vec![false; w as usize]; h as usize];
    let mut dq = VecDeque::new();
    dq.push_back((0, 0));
    seen[0][0] = true;

    while let Some((r, c)) = dq.pop_front() {
        let d = dist[r as usize][c as usize];
        for (dr, dc) in [(0, 1), (1, 0), (0, -1), (-1, 0)] {
            let nr = r + dr;
            let nc = c + dc;
            if nr < 0 || nc < 0 || nr >= h || nc >= w {
                continue;
            }
            let (a, b) = (nr as usize, nc as usize);
            if !town.is_blocked(a, b) && !seen[a][b] {
                seen[a][b] = true;
                dist[a][b] = d;
                dq.push_front((nr, nc));
            }
        }
        for dr in -1..=1 {
            for dc in -1..=1 {
                let nr = r + dr;
                let nc = c + dc;
                if nr < 0 || nc < 0 || nr >= h || nc >= w {
                    continue;
                }
                let (a, b) = (nr as usize, nc as usize);
                if !seen[a][b] {
                    seen[a][b] = true;
                    dist[a][b] = d + 1;
                    dq.push_back((nr, nc));
                }
            }
        }
    }
    dist[h as usize - 1][w as usize - 1]
}
