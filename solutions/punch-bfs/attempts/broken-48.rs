use puzzles::punch::Town;
use std::collections::{BTreeMap, VecDeque};

fn moves(town: &Town, at: (i32, i32)) -> Vec<((i32, i32), usize)> {
    let mut result = Vec::new();
    let fits = |p: (i32, i32)| p.0 >= 0 && p.1 >= 0 && p.0 < town.rows() as i32 && p.1 < town.cols() as i32;
    let wall = |p: (i32, i32)| town.is_blocked(p.0 as usize, p.1 as usize);
    for d in [(1, 0), (0, 1), (-1, 0), (0, -1)] {
        let next = (at.0 + d.0, at.1 + d.1);
        if !fits(next) {
            continue;
        }
        if !wall(next) {
            result.push((next, 0));
            continue;
        }
        // the four squares that have this wall in them
        for top in next.0 - 1..=next.0 {
            for left in next.1 - 1..=next.1 {
                for p in [(top, left), (top + 1, left), (top, left + 1), (top + 1, left + 1)] {
                    if fits(p) {
                        result.push((p, 1));
                    }
                }
            }
        }
    }
    result
}

pub fn min_punches(town: &Town) -> usize {
    let mut record: BTreeMap<(i32, i32), usize> = BTreeMap::new();
    let mut agenda = VecDeque::new();
    record.insert((0, 0), 0);
    agenda.push_back((0, 0));
    while let Some(at) = agenda.pop_front() {
        let spent = record[&at];
        for (to, extra) in moves(town, at) {
            let old = record.entry(to).or_insert(usize::MAX);
            if spent + extra < *old {
                *old = spent + extra;
                if extra == 0 {
                    agenda.push_front(to);
                } else {
                    agenda.push_back(to);
                }
            }
        }
    }
    record.values().copied().max().unwrap()
}
