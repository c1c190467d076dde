use std::collections::*;
use puzzles::punch::*;

static SIDES: [(i32, i32); 4] = [(0, 1), (1, 0), (0, -1), (-1, 0)];
static BLOCK: [(i32, i32); 9] = [
    (-1, -1), (-1, 0), (-1, 1),
    ( 0, -1), ( 0, 0), ( 0, 1),
    ( 1, -1), ( 1, 0), ( 1, 1),
];

fn add(p: (usize, usize), d: (i32, i32), t: &Town) -> Option<(usize, usize)> {
    let a = p.0 as i32 + d.0;
    let b = p.1 as i32 + d.1;
    if a >= 0 && b >= 0 && a < t.rows() as i32 && b < t.cols() as i32 {
        return Some((a as usize, b as usize));
    }
    None
}

pub fn min_punches(town: &Town) -> usize {
    let mut lvl = vec![vec![usize::MAX; town.cols()]; town.rows()];
    let mut dq = VecDeque::new();
    let mut total = 0;
    lvl[0][0] = 0;
    dq.push_back((0usize, 0usize));

    while let Some(p) = dq.pop_front() {
        let l = lvl[p.0][p.1];
        if l > total { total = l; }

        for s in SIDES {
            let Some(n) = add(p, s, town) else { break };
            if town.is_blocked(n.0, n.1) {
                for q in BLOCK.iter().filter_map(|b| add(n, *b, town)) {
                    if lvl[q.0][q.1] > l + 1 {
                        lvl[q.0][q.1] = l + 1;
                        dq.push_back(q);
                    }
                }
            } else if lvl[n.0][n.1] > l {
                lvl[n.0][n.1] = l;
                dq.push_front(n);
            }
        }
    }
    total
}
