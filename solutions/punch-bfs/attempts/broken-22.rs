use puzzles::punch::Town;
use std::collections::VecDeque;

// same as my python version
pub fn min_punches(town: &Town) -> usize {
    let (h, w) = (town.rows() as i64, town.cols() as i64);
    let s: Vec<Vec<char>> = (0..town.rows())
        .map(|i| (0..town.cols()).map(|j| if town.is_blocked(i, j) { '#' } else { '.' }).collect())
        .collect();
    let mut res = vec![vec![-1i64; w as usize]; h as usize];
    let mut que: VecDeque<(i64, i64, i64)> = VecDeque::new();
    que.push_back((0, 0, 0));
    while !que.is_empty() {
        let (i, j, c) = que.pop_back().unwrap();
        if res[i as usize][j as usize] != -1 {
            continue;
        }
        res[i as usize][j as usize] = c;
        for di in [-2i64, -1, 0, 1, 2] {
            for dj in [-2i64, -1, 0, 1, 2] {
                let (ni, nj) = (i + di, j + dj);
                let l1 = di.abs() + dj.abs();
                if l1 == 4 || !(0 <= ni && ni < h && 0 <= nj && nj < w) {
                    continue;
                }
                if res[ni as usize][nj as usize] != -1 {
                    continue;
                }
                if l1 == 1 && s[ni as usize][nj as usize] == '.' {
                    que.push_front((ni, nj, c));
                } else {
                    que.push_back((ni, nj, c + 1));
                }
            }
        }
    }
    res[(h - 1) as usize][(w - 1) as usize] as usize
}
