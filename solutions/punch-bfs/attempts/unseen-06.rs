use puzzles::punch::Town;
use std::collections::VecDeque;

#[derive(Clone, Copy, Debug)]
struct Pos {
    r: i64,
    c: i64,
}

fn inside(t: &Town, p: Pos) -> bool {
    p.r >= 0 && p.c >= 0 && p.r < t.rows() as i64 && p.c < t.cols() as i64
}

fn sides(p: Pos) -> [Pos; 4] {
    [
        Pos { r: p.r - 1, c: p.c },
        Pos { r: p.r + 1, c: p.c },
        Pos { r: p.r, c: p.c - 1 },
        Pos { r: p.r, c: p.c + 1 },
    ]
}

pub fn min_punches(town: &Town) -> usize {
    let mut punches = vec![vec![99999; town.rows()]; town.cols()];
    let mut frontier = VecDeque::new();
    punches[0][0] = 0;
    frontier.push_back(Pos { r: 0, c: 0 });

    while let Some(me) = frontier.pop_front() {
        let mine = punches[me.r as usize][me.c as usize];
        for s in sides(me) {
            if !inside(town, s) {
                continue;
            }
            if town.is_blocked(s.r as usize, s.c as usize) {
                // everything around the wall
                for r in s.r - 1..=s.r + 1 {
                    for c in s.c - 1..=s.c + 1 {
                        let hole = Pos { r, c };
                        if inside(town, hole) && punches[r as usize][c as usize] > mine + 1 {
                            punches[r as usize][c as usize] = mine + 1;
                        }
                    }
                }
            } else if punches[s.r as usize][s.c as usize] > mine {
                punches[s.r as usize][s.c as usize] = mine;
                frontier.push_front(s);
            }
        }
    }

    punches[town.rows() - 1][town.cols() - 1]
}
