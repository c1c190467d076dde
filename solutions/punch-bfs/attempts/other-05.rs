use puzzles::punch::Town;
use std::collections::BTreeSet;

struct Solver {
    label: Vec<Vec<u32>>,
    active: BTreeSet<(u32, usize, usize)>,
}

impl Solver {
    fn decrease_key(&mut self, r: usize, c: usize, to: u32) {
        let old = self.label[r][c];
        if to < old {
            self.active.remove(&(old, r, c));
            self.active.insert((to, r, c));
            self.label[r][c] = to;
        }
    }
}

pub fn min_punches(town: &Town) -> usize {
    let (last_r, last_c) = (town.rows() - 1, town.cols() - 1);
    let mut s = Solver { label: vec![vec![u32::MAX; last_c + 1]; last_r + 1], active: BTreeSet::new() };
    s.decrease_key(0, 0, 0);
    while let Some((k, r, c)) = s.active.pop_first() {
        let sides = [(r.saturating_sub(1), c), (last_r.min(r + 1), c), (r, c.saturating_sub(1)), (r, last_c.min(c + 1))];
        for (y, x) in sides {
            if (y, x) == (r, c) {
                continue;
            }
            if !town.is_blocked(y, x) {
                s.decrease_key(y, x, k);
                continue;
            }
            for i in y.saturating_sub(1)..=last_r.min(y + 1) {
                for j in x.saturating_sub(1)..=last_c.min(x + 1) {
                    s.decrease_key(i, j, k + 1);
                }
            }
        }
    }
    s.label[last_r][last_c] as usize
}
