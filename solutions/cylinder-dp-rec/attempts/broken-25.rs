//! The cylinder, top-down. The task is in this exercise's README.md.

use puzzles::cylinder::{Cylinder, Route};

fn cost(g: &Cylinder, i: usize, j: usize, m: &mut Vec<Vec<i32>>, p: &mut Vec<Vec<usize>>) -> i32 {
    if m[i][j] != 0 {
        return m[i][j];
    }
    let w = g.weight(i, j) as i32;
    if j == 0 {
        m[i][j] = w;
        return w;
    }
    let n = g.rows();
    let mut best = cost(g, i, j-1, m, p);
    p[i][j] = i;
    for k in [(i+n-1) % n, (i+1) % n] {
        let x = cost(g, k, j-1, m, p);
        if x < best {
            best = x;
            p[i][j] = k;
        }
    }
    m[i][j] = best + w;
    return m[i][j];
}

/// A cheapest route from the first column to the last.
pub fn shortest_path(grid: &Cylinder) -> Route {
    let mut m = vec![vec![0; grid.cols()]; grid.rows()];
    let mut p = vec![vec![0; grid.cols()]; grid.rows()];
    let last = grid.cols() - 1;
    let mut ex = Vec::new();
    for i in 0..grid.rows() {
        ex.push(cost(grid, i, last, &mut m, &mut p));
    }
    let mut r = 0;
    for i in 1..ex.len() {
        if ex[i] < ex[0] {
            r = i;
        }
    }
    let total = ex[r] as i64;
    let mut rows = vec![0; last + 1];
    for j in (0..=last).rev() {
        rows[j] = r;
        r = p[r][j];
    }
    Route { cost: total, rows }
}
