use puzzles::punch::Town;
use std::collections::{HashMap, VecDeque};

type P = (i32, i32);

fn moves(town: &Town, (r, c): P) -> Vec<(P, usize)> {
    let valid = |p: P| (0..town.rows() as i32).contains(&p.0) && (0..town.cols() as i32).contains(&p.1);
    let mut res = Vec::new();
    for n in [(r - 1, c), (r, c + 1), (r + 1, c), (r, c - 1)] {
        if !valid(n) { continue; }
        let can_walk = town.is_blocked(n.0 as usize, n.1 as usize);
        if can_walk {
            res.push((n, 0));
        } else {
            for a in [-1, 0, 1] {
                for b in [-1, 0, 1] {
                    res.push(((n.0 + a, n.1 + b), 1));
                }
            }
        }
    }
    res.retain(|m| valid(m.0));
    res
}

pub fn min_punches(town: &Town) -> usize {
    let mut known: HashMap<P, usize> = HashMap::from([((0, 0), 0)]);
    let mut dq: VecDeque<P> = VecDeque::from([(0, 0)]);
    while let Some(p) = dq.pop_front() {
        for (n, price) in moves(town, p) {
            let total = known[&p] + price;
            if known.get(&n).map_or(true, |old| total < *old) {
                known.insert(n, total);
                match price {
                    0 => dq.push_front(n),
                    _ => dq.push_back(n),
                }
            }
        }
    }
    known[&(town.rows() as i32 - 1, town.cols() as i32 - 1)]
}
