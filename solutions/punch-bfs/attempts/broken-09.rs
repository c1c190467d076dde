use puzzles::punch::Town;
use std::collections::VecDeque;

struct Search<'a> {
    town: &'a Town,
    best: Vec<Vec<usize>>,
    todo: VecDeque<(usize, usize)>,
}

impl<'a> Search<'a> {
    fn new(town: &'a Town) -> Self {
        let best = vec![vec![usize::MAX; town.cols()]; town.rows()];
        let mut todo = VecDeque::new();
        todo.push_back((0, 0));
        Search { town, best, todo }
    }

    fn offer(&mut self, r: isize, c: isize, base: usize, punch: bool) {
        if r < 0 || c < 0 {
            return;
        }
        let (r, c) = (r as usize, c as usize);
        if r >= self.town.rows() || c >= self.town.cols() {
            return;
        }
        if !punch && self.town.is_blocked(r, c) {
            return;
        }
        let cost = base + punch as usize;
        if cost < self.best[r][c] {
            self.best[r][c] = cost;
            if punch {
                self.todo.push_front((r, c));
            } else {
                self.todo.push_back((r, c));
            }
        }
    }
}

pub fn min_punches(town: &Town) -> usize {
    let mut s = Search::new(town);
    while let Some((r, c)) = s.todo.pop_front() {
        let base = s.best[r][c];
        if r + 1 == town.rows() && c + 1 == town.cols() {
            return base;
        }
        let (r, c) = (r as isize, c as isize);
        s.offer(r - 1, c, base, false);
        s.offer(r + 1, c, base, false);
        s.offer(r, c - 1, base, false);
        s.offer(r, c + 1, base, false);
        for i in -2..=2isize {
            for j in -2..=2isize {
                if (i * j).abs() != 4 {
                    s.offer(r + i, c + j, base, true);
                }
            }
        }
    }
    unreachable!("no way through")
}
