use puzzles::punch::Town;
use std::collections::{HashSet, VecDeque};

#[derive(Debug, Clone, Copy)]
struct Node { r: i64, c: i64, hits: usize }

const STEPS: &[(i64, i64)] = &[(1, 0), (0, 1)];

pub fn min_punches(town: &Town) -> usize {
    let inside = |r: i64, c: i64| r >= 0 && c >= 0 && r < town.rows() as i64 && c < town.cols() as i64;
    let mut done = HashSet::new();
    let mut line = VecDeque::new();
    line.push_back(Node { r: 0, c: 0, hits: 0 });

    loop {
        let n = line.pop_front().expect("no way out??");
        if !done.insert((n.r, n.c)) { continue; }
        if n.r as usize == town.rows() - 1 && n.c as usize == town.cols() - 1 {
            println!("arrived {:?}", n);
            return n.hits;
        }
        for (a, b) in STEPS {
            let (r, c) = (n.r + a, n.c + b);
            if !inside(r, c) { continue; }
            if town.is_blocked(r as usize, c as usize) {
                for rr in r - 1..r + 2 {
                    for cc in c - 1..c + 2 {
                        if inside(rr, cc) {
                            line.push_front(Node { r: rr, c: cc, hits: n.hits + 1 });
                        }
                    }
                }
            } else {
                line.push_back(Node { r, c, hits: n.hits });
            }
        }
    }
}
