use puzzles::punch::Town;
use std::collections::VecDeque;

const INF: usize = 999999;

struct Solver<'a> {
    town: &'a Town,
    punches: Vec<Vec<usize>>,
    deque: VecDeque<(usize, usize)>,
}

impl<'a> Solver<'a> {
    fn try_move(&mut self, from: (usize, usize), d: (i32, i32), punch: bool) {
        let r = from.0 as i32 + d.0;
        let c = from.1 as i32 + d.1;
        if r < 0 || c < 0 {
            return;
        }
        let r = r as usize;
        let c = c as usize;
        if r >= self.town.rows() || c >= self.town.cols() {
            return;
        }
        let old = self.punches[from.0][from.1];
        if punch {
            if old + 1 < self.punches[r][c] {
                self.punches[r][c] = old + 1;
                self.deque.push_back((r, c));
            }
        } else if !self.town.is_blocked(r, c) && old < self.punches[r][c] {
            self.punches[r][c] = old;
            self.deque.push_front((r, c));
        }
    }
}

pub fn min_punches(town: &Town) -> usize {
    let mut s = Solver {
        town: town,
        punches: vec![vec![INF; town.cols()]; town.rows()],
        deque: VecDeque::new(),
    };
    s.deque.push_back((0, 0));
    while let Some(cell) = s.deque.pop_front() {
        for d in [(1, 0), (0, 1), (-1, 0), (0, 1)] {
            s.try_move(cell, d, false);
        }
        for a in -1..=1 {
            for b in -2..=2 {
                s.try_move(cell, (a, b), true);
            }
            s.try_move(cell, (2, a), true);
            s.try_move(cell, (-2, a), true);
        }
    }
    s.punches[town.rows() - 1][town.cols() - 1]
}
