use puzzles::punch::Town;
use std::collections::{HashSet, VecDeque};

#[derive(Debug, Clone, Copy)]
struct State {
    row: i64,
    col: i64,
    punches: usize,
}

fn inside(town: &Town, row: i64, col: i64) -> bool {
    row >= 0 && col >= 0 && row < town.rows() as i64 && col < town.cols() as i64
}

pub fn min_punches(town: &Town) -> usize {
    let mut seen: HashSet<(i64, i64)> = HashSet::new();
    let mut deque = VecDeque::new();
    deque.push_front(State { row: 0, col: 0, punches: 0 });
    seen.insert((0, 0));

    while let Some(s) = deque.pop_front() {
        //println!("{:?}", s);
        if s.row as usize == town.rows() - 1 && s.col as usize == town.cols() - 1 {
            return s.punches;
        }
        let around = [(s.row - 1, s.col), (s.row + 1, s.col), (s.row, s.col - 1), (s.row, s.col + 1)];
        for (row, col) in around {
            if inside(town, row, col) && !town.is_blocked(row as usize, col as usize) {
                if !seen.contains(&(row, col)) {
                    seen.insert((row, col));
                    deque.push_front(State { row, col, punches: s.punches });
                }
            }
        }
        for row in s.row - 2..=s.row + 2 {
            for col in s.col - 2..=s.col + 2 {
                if inside(town, row, col) && !seen.contains(&(row, col)) {
                    seen.insert((row, col));
                    deque.push_back(State { row, col, punches: s.punches + 1 });
                }
            }
        }
    }
    panic!("no way through");
}
