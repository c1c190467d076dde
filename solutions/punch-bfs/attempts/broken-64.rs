use puzzles::punch::Town;
use std::collections::VecDeque;

struct Table { cols: usize, data: Vec<usize> }
impl Table {
    fn new(rows: usize, cols: usize) -> Table { Table { cols, data: vec![usize::MAX; rows * cols] } }
    fn get(&self, r: usize, c: usize) -> usize { self.data[r * self.cols + c] }
    fn set(&mut self, r: usize, c: usize, v: usize) { self.data[r * self.cols + c] = v; }
}

pub fn min_punches(town: &Town) -> usize {
    let goal = (town.rows() - 1, town.cols() - 1);
    let mut tab = Table::new(town.rows(), town.cols());
    let mut work = VecDeque::with_capacity(64);
    tab.set(0, 0, 0);
    work.push_back((0usize, 0usize));
    let mut iterations = 0;

    while let Some((r, c)) = work.pop_front() {
        iterations += 1;
        let sofar = tab.get(r, c);
        for dir in "UDLR".chars() {
            let (nr, nc) = match dir {
                'U' if r > 0 => (r - 1, c),
                'D' if r < goal.0 => (r + 1, c),
                'L' if c > 0 => (r, c - 1),
                'R' if c < goal.1 => (r, c + 1),
                _ => continue,
            };
            if !town.is_blocked(nr, nc) {
                if sofar < tab.get(nr, nc) {
                    tab.set(nr, nc, sofar);
                    work.push_front((nr, nc));
                }
            } else {
                for pr in nr.saturating_sub(1)..=usize::min(nr + 1, goal.0) {
                    for pc in nc.saturating_sub(1)..=usize::min(nc + 1, goal.1) {
                        if (pr, pc) == goal {
                            return sofar + 1;
                        }
                        if sofar + 1 < tab.get(pr, pc) {
                            tab.set(pr, pc, sofar + 1);
                            work.push_back((pr, pc));
                        }
                    }
                }
            }
        }
    }
    eprintln!("took {} iterations", iterations);
    tab.get(goal.0, goal.1)
}
