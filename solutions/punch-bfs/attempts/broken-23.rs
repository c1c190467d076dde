use puzzles::punch::Town;
use std::collections::VecDeque;

const UNKNOWN: usize = 999_999;

fn walk_targets(town: &Town, r: usize, c: usize) -> Vec<(usize, usize)> {
    let mut found = Vec::new();
    for (dr, dc) in [(-1, 0), (1, 0), (0, -1), (0, 1)] {
        match (r.checked_add_signed(dr), c.checked_add_signed(dc)) {
            (Some(a), Some(b)) if a < town.rows() && b < town.cols() => {
                if !town.is_blocked(a, b) {
                    found.push((a, b));
                }
            }
            _ => {}
        }
    }
    found
}

fn punch_targets(town: &Town, r: usize, c: usize) -> Vec<(usize, usize)> {
    let found = Vec::new();
    // for dr in 0..2 {
    //     for dc in 0..2 {
    found
}

pub fn min_punches(town: &Town) -> usize {
    let mut t = vec![vec![UNKNOWN; town.cols()]; town.rows()];
    t[0][0] = 0;
    let mut d = VecDeque::new();
    d.push_back((0, 0, 0));
    while let Some((r, c, p)) = d.pop_front() {
        for (a, b) in walk_targets(town, r, c) {
            if p < t[a][b] {
                d.push_front((a, b, p));
            }
        }
        for (a, b) in punch_targets(town, r, c) {
            if p + 1 < t[a][b] {
                t[a][b] = p + 1;
                d.push_back((a, b, p + 1));
            }
        }
    }
    t[town.rows() - 1][town.cols() - 1]
}
