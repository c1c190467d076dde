//! Punches, by 0-1 breadth-first search.

use puzzles::punch::Town;
use std::collections::VecDeque;

pub fn min_punches(town: &Town) -> usize {
    let n = town.rows();
    let m = town.cols();
    let dx = [-1, 1, 0, 0];
    let dy = [0, 0, -1, 1];
    let mut d = vec![vec![i32::MAX; m]; n];
    let mut q: VecDeque<(i32, i32)> = VecDeque::new();
    d[0][0] = 0;
    q.push_back((0, 0));

    while !q.is_empty() {
        let (x, y) = q.pop_front().unwrap();
        let cur = d[x as usize][y as usize];
        if x as usize == n - 1 && y as usize == m - 1 {
            println!("found it: {}", cur);
            return cur as usize;
        }
        for k in 0..4 {
            let nx = x + dx[k];
            let ny = y + dy[k];
            if nx >= 0 && ny >= 0 && nx < n as i32 && ny < m as i32 {
                let wall = town.is_blocked(nx as usize, ny as usize);
                let cost = if wall { 1 } else { 0 };
                if cur + cost < d[nx as usize][ny as usize] {
                    d[nx as usize][ny as usize] = cur + cost;
                    if wall {
                        q.push_front((nx, ny));
                    } else {
                        q.push_back((nx, ny));
                    }
                }
            }
        }
    }
    0
}
