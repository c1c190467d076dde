//! The cylinder, top-down. The task is in this exercise's README.md.

use puzzles::cylinder::{Cylinder, Route};

fn dump(m: &Vec<Vec<i64>>) {
    for r in m.iter() {
        println!("{:?}", r);
    }
}

fn dp(grid: &Cylinder, mem: &mut Vec<Vec<i64>>, prv: &mut Vec<Vec<usize>>, r: usize, c: usize) -> i64 {
    if mem[r][c] >= 0 {
        return mem[r][c];
    }
    let mut val = grid.weight(r, c);
    if c > 0 {
        let n = grid.rows();
        let cand = vec![(r + n - 1) % n, r, (r + 1) % n];
        let mut lo = i64::MAX;
        for (i, &p) in cand.iter().enumerate() {
            let sub = dp(grid, mem, prv, p, c - 1);
            if sub < lo {
                lo = sub;
                prv[r][c] = i;
            }
        }
        val += lo;
    }
    mem[r][c] = val;
    val
}

/// A cheapest route from the first column to the last.
pub fn shortest_path(grid: &Cylinder) -> Route {
    let max_r = grid.rows() - 1;
    let max_c = grid.cols() - 1;
    let mut mem = vec![vec![-1; max_c + 1]; max_r + 1];
    let mut prv = vec![vec![0; max_c + 1]; max_r + 1];

    let mut cost = i64::MAX;
    let mut cur = 0;
    for r in 0..max_r {
        let val = dp(grid, &mut mem, &mut prv, r, max_c);
        if val < cost {
            cost = val;
            cur = r;
        }
    }
    // dump(&mem);

    let mut rows = vec![cur];
    for k in 0..max_c {
        cur = prv[cur][max_c - k];
        rows.push(cur);
    }
    rows.reverse();
    Route { cost, rows }
}
