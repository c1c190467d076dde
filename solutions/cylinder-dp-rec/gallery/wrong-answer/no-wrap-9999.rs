//! Treats rows off the edge as costing 9999 instead of wrapping; i32 sums; 0 as the memo's empty mark.
//! mistake: no-wraparound, 32-bit-sums, infinity-too-small, zero-sentinel
//! band: 40-90

use puzzles::cylinder::{Cylinder, Route};

static BIG: i32 = 9999;

fn rec(a: &Cylinder, i: i32, j: i32, mem: &mut Vec<Vec<i32>>, prev: &mut Vec<Vec<i32>>) -> i32 {
    if i < 0 || i >= a.rows() as i32 {
        return BIG; // out of bounds
    }
    let (u, v) = (i as usize, j as usize);
    if j == 0 {
        return a.weight(u, v) as i32;
    }
    if mem[u][v] != 0 {
        return mem[u][v];
    }
    let mut lo = rec(a, i, j - 1, mem, prev);
    prev[u][v] = i;
    let t = rec(a, i - 1, j - 1, mem, prev);
    if t < lo {
        lo = t;
        prev[u][v] = i - 1;
    }
    let t = rec(a, i + 1, j - 1, mem, prev);
    if t < lo {
        lo = t;
        prev[u][v] = i + 1;
    }
    mem[u][v] = lo + a.weight(u, v) as i32;
    mem[u][v]
}

pub fn shortest_path(a: &Cylinder) -> Route {
    let mut mem = vec![vec![0; a.cols()]; a.rows()];
    let mut prev = mem.clone();
    let mut ans = BIG;
    let mut at = 0;
    for i in 0..a.rows() as i32 {
        let t = rec(a, i, a.cols() as i32 - 1, &mut mem, &mut prev);
        eprintln!("row {i} -> {t}");
        if t < ans {
            ans = t;
            at = i;
        }
    }
    let mut rows = vec![0usize; a.cols()];
    for j in (0..a.cols()).rev() {
        rows[j] = at as usize;
        at = prev[at as usize][j];
    }
    Route { cost: ans as i64, rows }
}
