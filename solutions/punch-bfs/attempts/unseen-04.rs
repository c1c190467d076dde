use puzzles::punch::Town;
use std::collections::VecDeque;

struct State {
    width: usize,
    counts: Vec<u32>,
    line: VecDeque<usize>,
}

impl State {
    fn offer(&mut self, r: usize, c: usize, count: u32, free: bool) {
        let id = r * self.width + c;
        if count <= self.counts[id] {
            self.counts[id] = count;
            if free {
                self.line.push_front(id);
            } else {
                self.line.push_back(id);
            }
        }
    }
}

pub fn min_punches(town: &Town) -> usize {
    let total = town.rows() * town.cols();
    let mut s = State {
        width: town.cols(),
        counts: vec![u32::MAX; total],
        line: VecDeque::new(),
    };
    s.offer(0, 0, 0, true);

    while let Some(id) = s.line.pop_front() {
        let r = id / s.width;
        let c = id % s.width;
        let now = s.counts[id];
        for r2 in r.saturating_sub(2)..town.rows().min(r + 3) {
            for c2 in c.saturating_sub(2)..town.cols().min(c + 3) {
                let far = r.abs_diff(r2) + c.abs_diff(c2);
                if far == 0 || far == 4 {
                    continue;
                }
                if far == 1 && !town.is_blocked(r2, c2) {
                    s.offer(r2, c2, now, true);
                } else {
                    s.offer(r2, c2, now + 1, false);
                }
            }
        }
    }
    s.counts[total - 1] as usize
}
