//! Punches, by 0-1 breadth-first search. The task is in this exercise's README.md.

use puzzles::punch::Town;
use std::collections::{BTreeMap, VecDeque};

fn lower(t: &mut BTreeMap<(i16, i16), u32>, cell: (i16, i16), v: u32) -> bool {
    let e = t.entry(cell).or_insert(u32::MAX);
    if v < *e {
        *e = v;
        true
    } else {
        false
    }
}

/// The fewest punches that a walker needs to get from the top-left cell to the bottom-right cell.
pub fn min_punches(town: &Town) -> usize {
    let rs = 0..town.rows() as i16;
    let cs = 0..town.cols() as i16;
    let mut t = BTreeMap::new();
    let mut dq = VecDeque::new();
    lower(&mut t, (0, 0), 0);
    dq.push_back((0i16, 0i16));
    while let Some(me) = dq.pop_front() {
        let v = t[&me];
        for u in -2..=2i16 {
            for w in -2..=2i16 {
                let to = (me.0 + u, me.1 + w);
                if !rs.contains(&to.0) || !cs.contains(&to.1) {
                    continue;
                }
                if u.abs() == 2 || w.abs() == 2 {
                    continue;
                }
                let free = u.abs() + w.abs() == 1 && !town.is_blocked(to.0 as usize, to.1 as usize);
                if free {
                    if lower(&mut t, to, v) { dq.push_front(to); }
                } else if lower(&mut t, to, v + 1) {
                    dq.push_back(to);
                }
            }
        }
    }
    println!("{} cells in the table", t.len());
    // Replace the next line with your code.
    todo!("cross a town of {} rows and {} columns", town.rows(), town.cols())
}
