use puzzles::cylinder::{Cylinder, Route};
use std::collections::VecDeque;

pub fn shortest_path(grid: &Cylinder) -> Route {
    let h = grid.rows();
    let w = grid.cols();
    let mut best: Vec<Vec<Option<i64>>> = vec![vec![None; w]; h];
    let mut parent = vec![vec![0; w]; h];
    let mut queue = VecDeque::new();
    for row in 0..h {
        best[row][0] = Some(grid.weight(row, 0));
        queue.push_back((row, 0));
    }
    // BFS
    while let Some((row, col)) = queue.pop_front() {
        if col + 1 == w { continue; }
        for next in [(row + 1) % h, row, (row + h - 1) % h] {
            let through = best[row][col].unwrap() + grid.weight(next, col + 1);
            match best[next][col + 1] {
                None => queue.push_back((next, col + 1)),
                Some(old) if old <= through => continue,
                Some(_) => {}
            }
            best[next][col + 1] = Some(through);
            parent[next][col + 1] = row;
        }
    }
    let mut row = (0..h).min_by_key(|&r| best[r][w - 1]).unwrap();
    let cost = best[row][w - 1].unwrap();
    let mut rows = Vec::new();
    for col in (0..w).rev() {
        rows.push(row);
        row = parent[row][col];
    }
    rows.reverse();
    Route { cost, rows }
}
