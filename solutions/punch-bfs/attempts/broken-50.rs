//! Punches, by 0-1 breadth-first search. The task is in this exercise's README.md.

use puzzles::punch::Town;
use std::collections::VecDeque;

const BIG: usize = 1_000_000;

#[derive(Clone, Copy, Debug)]
struct Pos {
    r: usize,
    c: usize,
}

fn next_to(p: Pos, t: &Town) -> Vec<Pos> {
    let mut out = vec![];
    if p.r > 0 {
        out.push(Pos { r: p.r - 1, c: p.c });
    }
    if p.r + 1 < t.rows() {
        out.push(Pos { r: p.r + 1, c: p.c });
    }
    if p.c + 1 < t.cols() {
        out.push(Pos { r: p.r, c: p.c + 1 });
    }
    out
}

fn rubble(p: Pos, t: &Town) -> Vec<Pos> {
    let mut out = vec![];
    for r in p.r.saturating_sub(1)..=p.r + 1 {
        for c in p.c.saturating_sub(1)..=p.c + 1 {
            if r < t.rows() && c < t.cols() {
                out.push(Pos { r, c });
            }
        }
    }
    out
}

/// The fewest punches that a walker needs to get from the top-left cell to the bottom-right cell.
pub fn min_punches(town: &Town) -> usize {
    let mut table = vec![vec![BIG; town.cols()]; town.rows()];
    let mut todo = VecDeque::new();
    todo.push_back(Pos { r: 0, c: 0 });

    while let Some(p) = todo.pop_front() {
        let mine = table[p.r][p.c];
        for n in next_to(p, town) {
            if town.is_blocked(n.r, n.c) {
                for q in rubble(n, town) {
                    if mine + 1 < table[q.r][q.c] {
                        table[q.r][q.c] = mine + 1;
                        todo.push_back(q);
                    }
                }
            } else if mine < table[n.r][n.c] {
                table[n.r][n.c] = mine;
                todo.push_front(n);
            }
        }
    }
    table[town.rows() - 1][town.cols() - 1]
}
