use puzzles::punch::Town;
use std::collections::VecDeque;

// the 20 cells a punch can get you to (drawn on paper)
const REACH: [(i32, i32); 20] = [
              (-2, -1), (-2, 0), (-2, 1),
    (-1, -2), (-1, -1), (-1, 0), (-1, 1), (-1, 2),
    (0, -2),  (0, -1),           (0, 1),  (0, 2),
    (1, -2),  (1, -1),  (1, 0),  (1, 1),  (1, 2),
              (2, -1),  (2, 0),  (2, 1),
];

pub fn min_punches(town: &Town) -> usize {
    let mut fixed: Vec<Vec<Option<usize>>> = vec![vec![None; town.cols()]; town.rows()];
    let mut d = VecDeque::new();
    let mut answer = 0;
    d.push_back((0usize, 0usize, 0usize));
    while let Some((r, c, n)) = d.pop_front() {
        if fixed[r][c].is_some() { continue; }
        fixed[r][c] = Some(n);
        answer = n;
        for (a, b) in REACH {
            let r2 = r as i32 + a;
            let c2 = c as i32 + b;
            if r2 < 0 || c2 < 0 { continue; }
            let (r2, c2) = (r2 as usize, c2 as usize);
            if r2 >= town.rows() || c2 >= town.cols() || fixed[r2][c2].is_some() { continue; }
            if a.abs() + b.abs() == 1 && !town.is_blocked(r2, c2) {
                d.push_front((r2, c2, n));
            } else {
                d.push_back((r2, c2, n + 1));
            }
        }
    }
    answer
}
