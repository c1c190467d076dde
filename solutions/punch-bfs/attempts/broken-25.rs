//! Punches, by 0-1 breadth-first search. The task is in this exercise's README.md.

use puzzles::punch::Town;
use std::collections::VecDeque;

/// The fewest punches that a walker needs to get from the top-left cell to the bottom-right cell.
pub fn min_punches(town: &Town) -> usize {
    let h = town.rows() as i32;
    let w = town.cols() as i32;
    let mut dist = vec![vec![usize::MAX; w as usize]; h as usize];
    let mut dq: VecDeque<(i32, i32)> = VecDeque::new();
    dist[0][0] = 0;
    dq.push_back((0, 0));

    while let Some((r, c)) = dq.pop_front() {
        let d = dist[r as usize][c as usize];
        // walk
        for (dr, dc) in [(0, 1), (1, 0), (0, -1), (-1, 0)] {
            let nr = r + dr;
            let nc = c + dc;
            if nr < 0 || nc < 0 || nr >= h || nc >= w {
                continue;
            }
            if !town.is_blocked(nr as usize, nc as usize) && d < dist[nr as usize][nc as usize] {
                dist[nr as usize][nc as usize] = d;
                dq.push_front((nr, nc));
            }
        }
        // punch
        for dr in -2i32..=2 {
            for dc in -2i32..=2 {
                if dr.abs() + dc.abs() > 2 {
                    continue;
                }
                let nr = r + dr;
                let nc = c + dc;
                if nr < 0 || nc < 0 || nr >= h || nc >= w {
                    continue;
                }
                if d + 1 < dist[nr as usize][nc as usize] {
                    dist[nr as usize][nc as usize] = d + 1;
                }
            }
        }
    }
    dist[(h - 1) as usize][(w - 1) as usize]
}
