use puzzles::punch::Town;
use std::collections::VecDeque;

pub fn min_punches(town: &Town) -> usize {
    let n = town.rows() as i32;
    let m = town.cols() as i32;
    let mut dist = vec![vec![-1i32; m as usize]; n as usize];
    let mut dq = VecDeque::new();
    dist[0][0] = 0;
    dq.push_back((0i32, 0i32));
    while let Some((r, c)) = dq.pop_front() {
        let d = dist[r as usize][c as usize];
        for (dr, dc) in [(0, 1), (1, 0), (0, -1), (-1, 0)] {
            let (a, b) = (r + dr, c + dc);
            if a < 0 || b < 0 || a >= n || b >= m { continue; }
            if !town.is_blocked(a as usize, b as usize) {
                if dist[a as usize][b as usize] == -1 {
                    dist[a as usize][b as usize] = d;
                    dq.push_front((a, b));
                }
            } else {
                for i in -1..1 {
                    for j in -1..1 {
                        let (x, y) = (a + i, b + j);
                        if x >= 0 && y >= 0 && x < n && y < m && dist[x as usize][y as usize] == -1 {
                            dist[x as usize][y as usize] = d + 1;
                            dq.push_back((x, y));
                        }
                    }
                }
            }
        }
    }
    dist[n as usize - 1][m as usize - 1] as usize
}
