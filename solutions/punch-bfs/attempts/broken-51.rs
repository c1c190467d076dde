use std::collections::VecDeque;
use puzzles::punch::Town;

struct Solver<'a> {
    town: &'a Town,
    best: Vec<u32>,
    q: VecDeque<(usize, usize)>,
}

impl<'a> Solver<'a> {
    fn id(&self, r: usize, c: usize) -> usize {
        r * self.town.rows() + c
    }

    fn shift(&self, r: usize, c: usize, dr: isize, dc: isize) -> Option<(usize, usize)> {
        let a = r.checked_add_signed(dr)?;
        let b = c.checked_add_signed(dc)?;
        if a < self.town.rows() && b < self.town.cols() { Some((a, b)) } else { None }
    }

    // try to improve a cell
    fn offer(&mut self, r: usize, c: usize, val: u32, free: bool) {
        let i = self.id(r, c);
        if val <= self.best[i] {
            self.best[i] = val;
            if free { self.q.push_front((r, c)) } else { self.q.push_back((r, c)) }
        }
    }
}

pub fn min_punches(town: &Town) -> usize {
    let n = town.rows() * town.cols();
    let mut s = Solver { town: town, best: vec![u32::MAX; n], q: VecDeque::new() };
    s.offer(0, 0, 0, true);
    while let Some((r, c)) = s.q.pop_front() {
        let d = s.best[s.id(r, c)];
        for (dr, dc) in [(1, 0), (0, 1), (-1, 0), (0, -1)] {
            match s.shift(r, c, dr, dc) {
                None => {}
                Some((a, b)) => {
                    if !town.is_blocked(a, b) {
                        s.offer(a, b, d, true);
                        continue;
                    }
                    for i in -1..=1 { for j in -1..=1 {
                        if let Some((u, v)) = s.shift(a, b, i, j) {
                            s.offer(u, v, d + 1, false);
                        }
                    }}
                }
            }
        }
    }
    s.best[n - 1] as usize
}
