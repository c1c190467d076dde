use puzzles::punch::Town;
use std::collections::HashMap;
use std::collections::VecDeque;

pub fn min_punches(town: &Town) -> usize {
    let goal = (town.rows() - 1, town.cols() - 1);
    let mut known: HashMap<(usize, usize), usize> = HashMap::new();
    let mut list = VecDeque::new();
    known.insert((0, 0), 0);
    list.push_back((0, 0));

    loop {
        let pos = match list.pop_front() {
            Some(p) => p,
            None => break,
        };
        let so_far = known[&pos];
        // head for the goal
        let options = vec![(pos.0 + 1, pos.1), (pos.0, pos.1 + 1)];
        for o in options {
            if o.0 > goal.0 || o.1 > goal.1 {
                continue;
            }
            let wall = town.is_blocked(o.0, o.1);
            let total = if wall { so_far + 1 } else { so_far };
            let better = match known.get(&o) {
                Some(x) => total < *x,
                None => true,
            };
            if better {
                known.insert(o, total);
                if wall {
                    list.push_back(o);
                } else {
                    list.push_front(o);
                }
            }
        }
    }
    known[&goal]
}
