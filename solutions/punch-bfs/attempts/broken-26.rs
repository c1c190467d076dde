use std::collections::VecDeque;

use puzzles::punch::Town;

fn shift(town: &Town, p: (usize, usize), dy: isize, dx: isize) -> Option<(usize, usize)> {
    let y = p.0.checked_add_signed(dy)?;
    let x = p.1.checked_add_signed(dx)?;
    if y < town.rows() && x < town.cols() {
        return Some((y, x));
    }
    None
}

pub fn min_punches(town: &Town) -> usize {
    let mut jumps: Vec<(isize, isize)> = Vec::new();
    for dy in -2..3 {
        for dx in -2..2 {
            if dy * dy + dx * dx != 8 {
                jumps.push((dy, dx));
            }
        }
    }
    let steps = vec![(-1, 0), (1, 0), (0, -1), (0, 1)];

    let mut best = vec![vec![1_000_000; town.cols()]; town.rows()];
    best[0][0] = 0;
    let mut todo = VecDeque::from([(0, 0)]);
    while !todo.is_empty() {
        let p = todo.pop_front().unwrap();
        let here = best[p.0][p.1];
        for s in &steps {
            if let Some(q) = shift(town, p, s.0, s.1) {
                if !town.is_blocked(q.0, q.1) && best[q.0][q.1] > here {
                    best[q.0][q.1] = here;
                    todo.push_front(q);
                }
            }
        }
        for j in &jumps {
            if let Some(q) = shift(town, p, j.0, j.1) {
                if best[q.0][q.1] > here + 1 {
                    best[q.0][q.1] = here + 1;
                    todo.push_back(q);
                }
            }
        }
    }
    return best[town.rows() - 1][town.cols() - 1];
}
