//! Punches, by 0-1 breadth-first search. The task is in this exercise's README.md.

use std::collections::VecDeque;

use puzzles::punch::Town;

fn shift(t: &Town, id: usize, dr: isize, dc: isize) -> Option<usize> {
    let r = (id / t.cols()).checked_add_signed(dr)?;
    let c = (id % t.cols()).checked_add_signed(dc)?;
    if r < t.rows() && c < t.cols() { Some(r * t.cols() + c) } else { None }
}

/// The fewest punches that a walker needs to get from the top-left cell to the bottom-right cell.
pub fn min_punches(town: &Town) -> usize {
    let total = town.rows() * town.cols();
    let mut table: Vec<u8> = vec![u8::MAX; total];
    table[0] = 0;
    let mut open = VecDeque::from([0usize]);
    while let Some(id) = open.pop_front() {
        let k = table[id];
        for (dr, dc) in [(0, 1), (1, 0), (0, -1), (-1, 0)] {
            if let Some(n) = shift(town, id, dr, dc) {
                if !town.is_blocked(n / town.cols(), n % town.cols()) && table[n] > k {
                    table[n] = k;
                    open.push_front(n);
                }
            }
        }
        for dr in -2isize..2 {
            for dc in -2isize..2 {
                if dr.abs() == 2 && dc.abs() == 2 { continue; }
                if let Some(n) = shift(town, id, dr, dc) {
                    if table[n] > k + 1 {
                        table[n] = k + 1;
                        open.push_back(n);
                    }
                }
            }
        }
    }
    table[total - 1] as usize
}
