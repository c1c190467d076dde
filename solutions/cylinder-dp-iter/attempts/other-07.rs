use puzzles::cylinder::{Cylinder, Route};
use std::collections::VecDeque;

pub fn shortest_path(grid: &Cylinder) -> Route {
    let n = grid.rows();
    let mut wave: VecDeque<Route> = (0..n).map(|r| Route { cost: grid.weight(r, 0), rows: vec![r] }).collect();
    let mut record = vec![vec![i64::MAX; n]; grid.cols()];
    let mut answer: Option<Route> = None;

    while let Some(snail) = wave.pop_front() {
        let col = snail.rows.len() - 1;
        let row = snail.rows[col];
        if snail.cost > record[col][row] {
            continue; // a cheaper snail got here after this one was queued
        }
        if col == grid.cols() - 1 {
            if answer.as_ref().map_or(true, |a| snail.cost < a.cost) {
                answer = Some(snail);
            }
            continue;
        }
        let up = if row == 0 { n - 1 } else { row - 1 };
        let down = if row == n - 1 { 0 } else { row + 1 };
        for to in [up, row, down] {
            let cost = snail.cost + grid.weight(to, col + 1);
            if cost < record[col + 1][to] {
                record[col + 1][to] = cost;
                let mut rows = snail.rows.clone();
                rows.push(to);
                wave.push_back(Route { cost, rows });
            }
        }
    }
    answer.unwrap()
}
