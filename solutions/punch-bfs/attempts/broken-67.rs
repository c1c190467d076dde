use puzzles::punch::Town;
use std::collections::VecDeque;

struct State {
    best: Vec<Vec<usize>>,
    q: VecDeque<(usize, usize)>,
}

impl State {
    fn relax(&mut self, y: usize, x: usize, k: usize, free: bool) {
        if k <= self.best[y][x] {
            self.best[y][x] = k;
            if free { self.q.push_front((y, x)) } else { self.q.push_back((y, x)) }
        }
    }
}

pub fn min_punches(town: &Town) -> usize {
    let (h, w) = (town.rows(), town.cols());
    let mut s = State { best: vec![vec![1_000_000; w]; h], q: VecDeque::new() };
    s.relax(0, 0, 0, true);
    while let Some((y, x)) = s.q.pop_front() {
        let k = s.best[y][x];
        let mut nb = vec![];
        if y > 0 { nb.push((y - 1, x)); }
        if x > 0 { nb.push((y, x - 1)); }
        if y + 1 < h { nb.push((y + 1, x)); }
        if x + 1 < w { nb.push((y, x + 1)); }
        for (ny, nx) in nb {
            if !town.is_blocked(ny, nx) {
                s.relax(ny, nx, k, true);
                continue;
            }
            // POW
            for py in ny.saturating_sub(1)..=(ny + 1).min(h - 1) {
                for px in nx.saturating_sub(1)..=(nx + 1).min(w - 1) {
                    s.relax(py, px, k + 1, false);
                }
            }
        }
    }
    s.best[w - 1][h - 1]
}
