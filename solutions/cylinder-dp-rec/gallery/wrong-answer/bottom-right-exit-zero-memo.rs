//! Only asks for the bottom-right cell, so it always exits by the last row; i32, 0 as empty memo, digit route.
//! mistake: wrong-exit-row, 32-bit-sums, route-as-digits, zero-sentinel
//! band: 40-90

use puzzles::cylinder::Cylinder;
use puzzles::cylinder::Route;

fn min3(a: i32, b: i32, c: i32) -> i32 {
    let mut m = a;
    if b < m {
        m = b;
    }
    if c < m {
        m = c;
    }
    return m;
}

fn solve(g: &Cylinder, m: &mut [Vec<i32>], p: &mut [Vec<Vec<char>>], i: usize, j: usize) -> i32 {
    if m[j][i] != 0 {
        return m[j][i];
    }
    if j == 0 {
        m[j][i] = g.weight(i, j) as i32;
        p[j][i] = i.to_string().chars().collect();
        return m[j][i];
    }
    let r = g.rows();
    let nw = solve(g, m, p, (i + r - 1) % r, j - 1);
    let w = solve(g, m, p, i, j - 1);
    let sw = solve(g, m, p, (i + 1) % r, j - 1);
    let least = min3(nw, w, sw);
    let mut k = i;
    if least == sw {
        k = (i + 1) % r;
    }
    if least == nw {
        k = (i + r - 1) % r;
    }
    p[j][i] = p[j - 1][k].clone();
    p[j][i].extend(i.to_string().chars());
    m[j][i] = least + g.weight(i, j) as i32;
    return m[j][i];
}

pub fn shortest_path(grid: &Cylinder) -> Route {
    let (r, c) = (grid.rows(), grid.cols());
    let mut m = vec![vec![0; r]; c];
    let mut p = vec![vec![Vec::new(); r]; c];
    let total = solve(grid, &mut m, &mut p, r - 1, c - 1);
    let mut v = vec![];
    for d in &p[c - 1][r - 1] {
        v.push(d.to_digit(10).unwrap() as usize);
    }
    return Route { cost: total as i64, rows: v };
}
