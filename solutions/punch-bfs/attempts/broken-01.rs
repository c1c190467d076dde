use puzzles::punch::Town;
use std::collections::VecDeque;

pub fn min_punches(town: &Town) -> usize {
    let h = town.rows() as i32;
    let w = town.cols() as i32;
    let mut punches = vec![vec![0usize; w as usize]; h as usize];
    let mut seen = vec![vec![false; w as usize]; h as usize];
    let mut dq: VecDeque<(i32, i32)> = VecDeque::new();
    dq.push_back((0, 0));
    seen[0][0] = true;

    while let Some((r, c)) = dq.pop_front() {
        let here = punches[r as usize][c as usize];
        // walking
        for (a, b) in [(r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)] {
            if a < 0 || b < 0 || a >= h || b >= w {
                continue;
            }
            let (i, j) = (a as usize, b as usize);
            if !town.is_blocked(i, j) && !seen[i][j] {
                seen[i][j] = true;
                punches[i][j] = here;
                dq.push_front((a, b));
            }
        }
        // punching
        for a in r - 2..=r + 2 {
            for b in c - 2..=c + 2 {
                if a < 0 || b < 0 || a >= h || b >= w {
                    continue;
                }
                let (i, j) = (a as usize, b as usize);
                if !seen[i][j] {
                    seen[i][j] = true;
                    punches[i][j] = here + 1;
                    dq.push_back((a, b));
                }
            }
        }
    }
    punches[h as usize - 1][w as usize - 1]
}
