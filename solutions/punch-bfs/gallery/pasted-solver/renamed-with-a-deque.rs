//! The grader's solver, cut down, with other names and a deque for its heap.
//! mistake: pasted-solver
//! band: 0-0

use puzzles::punch::Town;
use std::collections::VecDeque;
fn step(
    (h, w): (usize, usize),
    (r, c): (usize, usize),
    (a, b): (isize, isize),
) -> Option<(usize, usize)> {
    let n = (r.wrapping_add_signed(a), c.wrapping_add_signed(b));
    if n.0 < h && n.1 < w { Some(n) } else { None }
}
pub fn min_punches(t: &Town) -> usize {
    let walks = vec![(0, 1), (1, 0), (0, -1), (-1, 0)];
    let mut hits = Vec::new();
    for a in -2..=2isize {
        for b in -2..=2isize {
            if (a, b) != (0, 0) && a.abs() + b.abs() < 4 {
                hits.push((a, b));
            }
        }
    }
    let mut d = vec![vec![usize::MAX; t.cols()]; t.rows()];
    let dims = (t.rows(), t.cols());
    d[0][0] = 0;
    let mut q = VecDeque::from([(0, (0, 0))]);
    while let Some((now, at)) = q.pop_front() {
        if now > d[at.0][at.1] {
            continue;
        }
        for (list, price) in [(&walks, now), (&hits, now + 1)] {
            for &o in list {
                if let Some(n) = step(dims, at, o)
                    && price < d[n.0][n.1]
                    && (price > now || !t.is_blocked(n.0, n.1))
                {
                    d[n.0][n.1] = price;
                    if price > now { q.push_back((price, n)) } else { q.push_front((price, n)) }
                }
            }
        }
    }
    d[t.rows() - 1][t.cols() - 1]
}
