//! Lists every move before it searches, which takes hundreds of megabytes.
//! band: 100-100

use std::collections::VecDeque;

use puzzles::punch::Town;

pub fn min_punches(town: &Town) -> usize {
    let (rows, cols) = (town.rows(), town.cols());
    let mut edges: Vec<(usize, usize, usize)> = Vec::new();
    for (row, col) in (0..rows * cols).map(|at| (at / cols, at % cols)) {
        for to_row in row.saturating_sub(2)..rows.min(row + 3) {
            for to_col in col.saturating_sub(2)..cols.min(col + 3) {
                let apart = row.abs_diff(to_row) + col.abs_diff(to_col);
                if apart == 1 && !town.is_blocked(to_row, to_col) {
                    edges.push((row * cols + col, to_row * cols + to_col, 0));
                }
                if apart < 4 {
                    edges.push((row * cols + col, to_row * cols + to_col, 1));
                }
            }
        }
    }
    let mut moves = vec![Vec::new(); rows * cols];
    for &(from, to, cost) in &edges {
        moves[from].push((to, cost));
    }
    let mut fewest = vec![usize::MAX; rows * cols];
    fewest[0] = 0;
    let mut deque = VecDeque::from([0]);
    while let Some(from) = deque.pop_front() {
        for &(to, cost) in &moves[from] {
            if fewest[from] + cost < fewest[to] {
                fewest[to] = fewest[from] + cost;
                if cost == 0 { deque.push_front(to) } else { deque.push_back(to) }
            }
        }
    }
    fewest[rows * cols - 1]
}
