use puzzles::punch::Town;
use std::collections::VecDeque;

fn shift(t: &Town, p: (usize, usize), dr: isize, dc: isize) -> Option<(usize, usize)> {
    let r = p.0.checked_add_signed(dr)?;
    let c = p.1.checked_add_signed(dc)?;
    if r < t.rows() && c < t.cols() { Some((r, c)) } else { None }
}

pub fn min_punches(town: &Town) -> usize {
    let mut tab = vec![vec![usize::MAX; town.cols()]; town.rows()];
    tab[0][0] = 0;
    let mut work = VecDeque::from([(0, 0)]);
    while let Some(p) = work.pop_front() {
        let now = tab[p.0][p.1];
        // walking
        for (dr, dc) in [(-1, 0), (1, 0), (0, -1), (0, 1)] {
            if let Some(q) = shift(town, p, dr, dc) {
                if !town.is_blocked(q.0, q.1) && now < tab[q.0][q.1] {
                    tab[q.0][q.1] = now;
                    work.push_front(q);
                }
            }
        }
        // punching
        for dr in -2..=2 {
            for dc in -2..=2 {
                if let Some(q) = shift(town, p, dr, dc) {
                    if now + 1 < tab[q.0][q.1] {
                        tab[q.0][q.1] = now + 1;
                        work.push_back(q);
                    }
                }
            }
        }
    }
    *tab.last().unwrap().last().unwrap()
}
