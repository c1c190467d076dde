use puzzles::punch::Town;
use std::collections::VecDeque;

const BIG: usize = 1 << 30;

pub fn min_punches(town: &Town) -> usize {
    let H = town.rows();
    let W = town.cols();
    let mut d = vec![vec![BIG; W]; H];
    d[0][0] = 0;
    let mut q = VecDeque::new();
    q.push_back((0usize, 0usize));
    let dirs: [(isize, isize); 4] = [(0, 1), (1, 0), (0, -1), (-1, 0)];
    while let Some((i, j)) = q.pop_front() {
        for (di, dj) in dirs {
            let ni = i.wrapping_add_signed(di);
            let nj = j.wrapping_add_signed(dj);
            if ni >= H || nj >= W { continue; }
            if !town.is_blocked(ni, nj) {
                if d[i][j] <= d[ni][nj] {
                    d[ni][nj] = d[i][j];
                    q.push_front((ni, nj));
                }
            } else {
                for a in -1..=1 { for b in -1..=1 {
                    let pi = ni.wrapping_add_signed(a);
                    let pj = nj.wrapping_add_signed(b);
                    if pi < H && pj < W && d[i][j] + 1 < d[pi][pj] {
                        d[pi][pj] = d[i][j] + 1;
                        q.push_back((pi, pj));
                    }
                }}
            }
        }
    }
    d[W - 1][H - 1]
}
