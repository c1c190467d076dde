use puzzles::punch::Town;
use std::collections::VecDeque;

const STEPS: &[(isize, isize)] = &[(1, 0), (0, 1)];

fn shift(town: &Town, p: (usize, usize), by: (isize, isize)) -> Option<(usize, usize)> {
    let row = p.0.checked_add_signed(by.0)?;
    let col = p.1.checked_add_signed(by.1)?;
    if row < town.rows() && col < town.cols() {
        Some((row, col))
    } else {
        None
    }
}

pub fn min_punches(town: &Town) -> usize {
    let mut best = vec![vec![usize::MAX; town.cols()]; town.rows()];
    best[0][0] = 0;
    let mut deque = VecDeque::from([(0, 0)]);

    while let Some(p) = deque.pop_front() {
        let here = best[p.0][p.1];
        // walk
        for s in STEPS {
            if let Some(q) = shift(town, p, *s) {
                if !town.is_blocked(q.0, q.1) && here < best[q.0][q.1] {
                    best[q.0][q.1] = here;
                    deque.push_front(q);
                }
            }
        }
        // punch
        for i in -2..3 {
            for j in -2..3 {
                if let Some(q) = shift(town, p, (i, j)) {
                    if here + 1 < best[q.0][q.1] {
                        best[q.0][q.1] = here + 1;
                        deque.push_back(q);
                    }
                }
            }
        }
    }
    // println!("{:?}", best);
    best[town.rows() - 1][town.cols() - 1]
}
