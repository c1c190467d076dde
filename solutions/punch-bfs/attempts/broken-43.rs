use puzzles::punch::Town;
use std::collections::VecDeque;

#[derive(Clone, Copy, PartialEq)]
enum Dir {
    Up,
    Down,
    Left,
    Right,
}

fn go(town: &Town, r: usize, c: usize, d: Dir) -> Option<(usize, usize)> {
    match d {
        Dir::Up if r > 0 => Some((r - 1, c)),
        Dir::Down if r + 1 < town.rows() => Some((r + 1, c)),
        Dir::Left if c > 0 => Some((r, c - 1)),
        Dir::Right if c + 1 < town.cols() => Some((r, c + 1)),
        _ => None,
    }
}

pub fn min_punches(town: &Town) -> usize {
    let mut score: Vec<Vec<Option<usize>>> = vec![vec![None; town.cols()]; town.rows()];
    score[0][0] = Some(0);
    let mut work = VecDeque::new();
    work.push_back((0, 0));
    while let Some((r, c)) = work.pop_front() {
        for d in [Dir::Up, Dir::Down, Dir::Left, Dir::Right] {
            if let Some((r1, c1)) = go(town, r, c, d) {
                if town.is_blocked(r1, c1) {
                    continue;
                }
                if score[r1][c1] == None {
                    work.push_front((r1, c1));
                }
            }
        }
    }
    match score[town.rows() - 1][town.cols() - 1] {
        Some(s) => s,
        None => 1,
    }
}
