use puzzles::punch::Town;
use std::collections::VecDeque;

#[derive(Clone, Copy, PartialEq)]
struct P(i32, i32);

impl P {
    fn ix(self, t: &Town) -> Option<usize> {
        let inside = self.0 >= 0 && self.1 >= 0 && (self.0 as usize) < t.rows() && (self.1 as usize) < t.cols();
        inside.then(|| self.0 as usize * t.cols() + self.1 as usize)
    }
    fn wall(self, t: &Town) -> bool {
        t.is_blocked(self.1 as usize, self.0 as usize)
    }
}

pub fn min_punches(town: &Town) -> usize {
    let exit = P(town.rows() as i32 - 1, town.cols() as i32 - 1);
    let mut costs = vec![usize::MAX / 2; town.rows() * town.cols()];
    costs[0] = 0;
    let mut fringe: VecDeque<P> = [P(0, 0)].into();
    while let Some(p) = fringe.pop_front() {
        let g = costs[p.ix(town).unwrap()];
        if p == exit {
            return g;
        }
        for q in [P(p.0 + 1, p.1), P(p.0, p.1 + 1), P(p.0 - 1, p.1), P(p.0, p.1 - 1)] {
            let Some(i) = q.ix(town) else { continue };
            if !q.wall(town) && g < costs[i] {
                costs[i] = g;
                fringe.push_front(q);
            }
        }
        for k in 0..25 {
            if k == 0 || k == 4 || k == 20 || k == 24 {
                continue;
            }
            let q = P(p.0 + k / 5 - 2, p.1 + k % 5 - 2);
            let Some(i) = q.ix(town) else { continue };
            if g + 1 < costs[i] {
                if q == exit {
                    return g + 1;
                }
                costs[i] = g + 1;
                fringe.push_back(q);
            }
        }
    }
    panic!("deque ran out");
}
