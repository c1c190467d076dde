//! The cylinder, top-down. The task is in this exercise's README.md.

use puzzles::cylinder::{Cylinder, Route};
use std::collections::HashMap;

#[derive(Hash, PartialEq, Eq, Clone, Copy, Debug)]
struct Pos {
    row: usize,
    col: usize,
}

fn cheapest(p: Pos, grid: &Cylinder, known: &mut HashMap<Pos, i64>) -> i64 {
    if let Some(&k) = known.get(&p) {
        return k;
    }
    let mut sum = grid.weight(p.row, p.col);
    if p.col >= 1 {
        let col = p.col - 1;
        let n = grid.rows();
        let nw = cheapest(Pos { row: (p.row + n - 1) % n, col }, grid, known);
        let w = cheapest(Pos { row: p.row, col }, grid, known);
        let sw = cheapest(Pos { row: (p.row + 1) % n, col }, grid, known);
        sum += nw.min(w).min(sw);
    }
    known.insert(p, sum);
    sum
}

/// A cheapest route from the first column to the last.
pub fn shortest_path(grid: &Cylinder) -> Route {
    let mut known = HashMap::new();
    let mut p = Pos { row: 0, col: grid.cols() - 1 };
    let mut cost = cheapest(p, grid, &mut known);
    for row in 1..grid.rows() {
        let q = Pos { row, col: p.col };
        let c = cheapest(q, grid, &mut known);
        if c < cost {
            cost = c;
            p = q;
        }
    }
    // Part 3, find the route. Store the row that each cost came from, and follow those rows back.
    let mut rows = vec![p.row];
    while p.col > 0 {
        let before: usize = todo!("row before {:?}", p);
        rows.insert(0, before);
        p = Pos { row: before, col: p.col - 1 };
    }
    Route { cost, rows }
}
