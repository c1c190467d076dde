//! Punches, by 0-1 breadth-first search.

use puzzles::punch::Town;
use std::collections::VecDeque;

type Pos = (usize, usize);

fn neighbours(p: Pos, town: &Town) -> Vec<Pos> {
    let mut v = vec![];
    if p.0 > 0 {
        v.push((p.0 - 1, p.1));
    }
    if p.1 > 0 {
        v.push((p.0, p.1 - 1));
    }
    v.push((p.0 + 1, p.1));
    v.push((p.0, p.1 + 1));
    v.retain(|q| q.0 < town.rows() && q.1 < town.cols() && !town.is_blocked(q.0, q.1));
    v
}

fn punchable(p: Pos, town: &Town) -> Vec<Pos> {
    let mut v = vec![];
    for i in -2isize..=2 {
        for j in -2isize..=2 {
            let corner = i.abs() == 2 || j.abs() == 2;
            let r = p.0 as isize + i;
            let c = p.1 as isize + j;
            if !corner && r >= 0 && c >= 0 {
                v.push((r as usize, c as usize));
            }
        }
    }
    v.retain(|q| q.0 < town.rows() && q.1 < town.cols());
    v
}

pub fn min_punches(town: &Town) -> usize {
    let mut counts = vec![vec![usize::MAX; town.cols()]; town.rows()];
    counts[0][0] = 0;
    let mut frontier: VecDeque<Pos> = VecDeque::new();
    frontier.push_back((0, 0));
    while let Some(p) = frontier.pop_front() {
        let count = counts[p.0][p.1];
        for q in neighbours(p, town) {
            if count <= counts[q.0][q.1] {
                counts[q.0][q.1] = count;
                frontier.push_front(q);
            }
        }
        for q in punchable(p, town) {
            if count + 1 < counts[q.0][q.1] {
                counts[q.0][q.1] = count + 1;
                frontier.push_back(q);
            }
        }
    }
    counts[town.rows() - 1][town.cols() - 1]
}
