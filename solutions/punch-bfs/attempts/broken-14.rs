use puzzles::punch::Town;
use std::collections::{HashSet, VecDeque};

#[derive(Debug)]
struct State {
    row: i32,
    col: i32,
    used: usize,
}

pub fn min_punches(town: &Town) -> usize {
    let max_row = town.rows() as i32 - 1;
    let max_col = town.cols() as i32 - 1;
    let valid = |r: i32, c: i32| r >= 0 && c >= 0 && r <= max_row && c <= max_col;
    let mut finished = HashSet::new();
    let mut queue = VecDeque::new();
    queue.push_back(State { row: 0, col: 0, used: 0 });

    while let Some(st) = queue.pop_front() {
        //eprintln!("at {:?}", st);
        if !finished.insert((st.row, st.col)) {
            continue;
        }
        if st.row == max_row && st.col == max_col {
            return st.used;
        }
        for d in [(1, 0), (0, 1), (-1, 0), (0, -1)] {
            let (r, c) = (st.row + d.0, st.col + d.1);
            if valid(r, c) && !town.is_blocked(r as usize, c as usize) {
                queue.push_back(State { row: r, col: c, used: st.used });
            }
        }
        for r in st.row - 2..=st.row + 2 {
            for c in st.col - 2..=st.col + 2 {
                if valid(r, c) && town.is_blocked(r as usize, c as usize) {
                    queue.push_back(State { row: r, col: c, used: st.used + 1 });
                }
            }
        }
    }
    0
}
