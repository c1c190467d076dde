use puzzles::punch::Town;
use std::collections::VecDeque;

fn beside(t: &Town, r: usize, c: usize) -> Vec<(usize, usize)> {
    let mut out = Vec::with_capacity(4);
    if r != 0 { out.push((r - 1, c)); }
    if c != 0 { out.push((r, c - 1)); }
    if r + 1 != t.rows() { out.push((r + 1, c)); }
    if c + 1 != t.cols() { out.push((r, c + 1)); }
    out
}

/// every cell of a 2x2 square that contains the wall
fn rubble(t: &Town, wr: usize, wc: usize) -> Vec<(usize, usize)> {
    let r0 = wr.saturating_sub(1);
    let r1 = (wr + 1).min(t.rows() - 1);
    let c0 = wc;
    let c1 = (wc + 1).min(t.cols() - 1);
    (r0..=r1).flat_map(|r| (c0..=c1).map(move |c| (r, c))).collect()
}

pub fn min_punches(town: &Town) -> usize {
    let mut need = vec![vec![usize::MAX; town.cols()]; town.rows()];
    need[0][0] = 0;
    let mut dq = VecDeque::from(vec![(0, 0, 0)]);
    while let Some((n, r, c)) = dq.pop_front() {
        if n > need[r][c] {
            continue; // old entry
        }
        for (r, c) in beside(town, r, c) {
            if town.is_blocked(r, c) {
                for (r, c) in rubble(town, r, c) {
                    if need[r][c] > n + 1 {
                        need[r][c] = n + 1;
                        dq.push_back((n + 1, r, c));
                    }
                }
            } else if need[r][c] > n {
                need[r][c] = n;
                dq.push_front((n, r, c));
            }
        }
    }
    *need.last().unwrap().last().unwrap()
}
