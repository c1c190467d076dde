use puzzles::punch::Town;
use std::collections::{HashMap, VecDeque};

type Pos = (usize, usize);

fn next_cells(p: Pos, town: &Town) -> Vec<Pos> {
    let mut v = vec![];
    if p.1 + 1 < town.cols() { v.push((p.0, p.1 + 1)); }
    if p.0 + 1 < town.rows() { v.push((p.0 + 1, p.1)); }
    v
}

pub fn min_punches(town: &Town) -> usize {
    let goal = (town.rows() - 1, town.cols() - 1);
    let mut known: HashMap<Pos, usize> = HashMap::new();
    known.insert((0, 0), 0);
    let mut q: VecDeque<Pos> = VecDeque::new();
    q.push_front((0, 0));
    while let Some(p) = q.pop_front() {
        let sofar = known[&p];
        for n in next_cells(p, town) {
            let wall = town.is_blocked(n.0, n.1);
            let cost = if wall { sofar + 1 } else { sofar };
            let better = match known.get(&n) {
                None => true,
                Some(old) => cost < *old,
            };
            if better {
                known.insert(n, cost);
                if wall {
                    q.push_back(n);
                } else {
                    q.push_front(n);
                }
            }
        }
    }
    // println!("{:?}", known);
    known[&goal]
}
