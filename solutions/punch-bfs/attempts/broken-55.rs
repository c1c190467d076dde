use puzzles::punch::Town;
use std::collections::VecDeque;

#[derive(Debug)]
struct State { row: isize, col: isize, punches: usize }

const DIRS: [(isize, isize); 4] = [(-1, 0), (1, 0), (0, -1), (0, 1)];

fn valid(t: &Town, r: isize, c: isize) -> bool {
    if r < 0 || c < 0 { return false; }
    if r as usize >= t.rows() || c as usize >= t.cols() { return false; }
    true
}

pub fn min_punches(town: &Town) -> usize {
    let mut seen = vec![vec![false; town.cols()]; town.rows()];
    let mut states: VecDeque<State> = VecDeque::new();
    states.push_back(State { row: 0, col: 0, punches: 0 });
    seen[0][0] = true;

    while let Some(s) = states.pop_front() {
        if s.row as usize == town.rows() - 1 && s.col as usize == town.cols() - 1 {
            println!("found it {:?}", s);
            return s.punches;
        }
        for d in DIRS.iter() {
            let r = s.row + d.0;
            let c = s.col + d.1;
            if !valid(town, r, c) { continue; }

            if !town.is_blocked(r as usize, c as usize) {
                if !seen[r as usize][c as usize] {
                    seen[r as usize][c as usize] = true;
                    states.push_back(State { row: r, col: c, punches: s.punches });
                }
            } else {
                for rr in r - 1..=r + 1 {
                    for cc in c - 1..=c + 1 {
                        if valid(town, rr, cc) && !seen[rr as usize][cc as usize] {
                            seen[rr as usize][cc as usize] = true;
                            states.push_front(State { row: rr, col: cc, punches: s.punches + 1 });
                        }
                    }
                }
            }
        }
    }
    0 // shouldnt get here
}
