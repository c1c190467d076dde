//! Punches, by 0-1 breadth-first search. The task is in this exercise's README.md.

use puzzles::punch::Town;
use std::collections::VecDeque;

enum Move {
    Walk(usize, usize),
    Punch(usize, usize),
}

fn moves_from(town: &Town, row: usize, col: usize) -> Vec<Move> {
    let mut moves = Vec::with_capacity(24);
    let top = if row < 2 { 0 } else { row - 2 };
    let left = if col < 2 { 0 } else { col - 2 };
    for r in top..=row + 2 {
        for c in left..=col + 2 {
            if r >= town.rows() || c >= town.cols() {
                continue;
            }
            match r.abs_diff(row) + c.abs_diff(col) {
                0 | 4 => {}
                1 if !town.is_blocked(r, c) => moves.push(Move::Walk(r, c)),
                _ => moves.push(Move::Punch(r, c)),
            }
        }
    }
    moves
}

/// The fewest punches that a walker needs to get from the top-left cell to the bottom-right cell.
pub fn min_punches(town: &Town) -> usize {
    let mut known = vec![vec![usize::MAX; town.cols()]; town.rows()];
    let mut closed = vec![vec![false; town.cols()]; town.rows()];
    let mut pending = VecDeque::new();
    known[0][0] = 0;
    pending.push_front((0, 0));

    while let Some((row, col)) = pending.pop_back() {
        if closed[row][col] {
            continue;
        }
        closed[row][col] = true;
        let so_far = known[row][col];
        for m in moves_from(town, row, col) {
            match m {
                Move::Walk(r, c) if so_far < known[r][c] => {
                    known[r][c] = so_far;
                    pending.push_front((r, c));
                }
                Move::Punch(r, c) if so_far + 1 < known[r][c] => {
                    known[r][c] = so_far + 1;
                    pending.push_back((r, c));
                }
                _ => (),
            }
        }
    }
    known[town.rows() - 1][town.cols() - 1]
}
