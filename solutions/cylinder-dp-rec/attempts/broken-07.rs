use puzzles::cylinder::{Cylinder, Route};
use std::cmp::min;

// cheapest way from (r, c) to the right edge
fn rest(g: &Cylinder, r: usize, c: usize, seen: &mut Vec<Vec<bool>>, val: &mut Vec<Vec<i64>>) -> i64 {
    if c == g.cols() {
        return 0;
    }
    if !seen[r][c] {
        let last = g.rows() - 1;
        let a = rest(g, if r == 0 { last } else { r - 1 }, c + 1, seen, val);
        let b = rest(g, r, c + 1, seen, val);
        let d = rest(g, if r == last { 0 } else { r + 1 }, c + 1, seen, val);
        val[r][c] = g.weight(r, c) + min(a, min(b, d));
        seen[r][c] = true;
    }
    val[r][c]
}

pub fn shortest_path(grid: &Cylinder) -> Route {
    let mut seen = vec![vec![false; grid.cols()]; grid.rows()];
    let mut val = vec![vec![0i64; grid.cols()]; grid.rows()];

    let cost = rest(grid, 0, 0, &mut seen, &mut val);

    // Part 3, find the route. Store the row that each cost came from, and follow those rows back.
    Route { cost, rows: Vec::new() }
}
