//! Trusts a memo entry only when it is above 0; i32 sums; route kept backwards as digits and turned round at the end.
//! mistake: 32-bit-sums, route-as-digits, zero-sentinel
//! band: 40-90

use puzzles::cylinder::{Cylinder, Route};

type Slot = (i32, String);

fn wrap(r: i32, n: i32) -> usize {
    ((r % n + n) % n) as usize
}

fn min_cost(grid: &Cylinder, saved: &mut Vec<Vec<Slot>>, r: usize, c: usize) -> Slot {
    if saved[r][c].0 > 0 {
        return saved[r][c].clone();
    }
    let me = grid.weight(r, c) as i32;
    let n = grid.rows() as i32;
    let res: Slot = if c < 1 {
        (me, format!("{r}"))
    } else {
        let mut b = min_cost(grid, saved, wrap(r as i32 - 1, n), c - 1);
        for d in 0..2 {
            let o = min_cost(grid, saved, wrap(r as i32 + d, n), c - 1);
            if o.0 < b.0 {
                b = o;
            }
        }
        (b.0 + me, format!("{r}{}", b.1))
    };
    saved[r][c] = res.clone();
    res
}

pub fn shortest_path(grid: &Cylinder) -> Route {
    let mut saved = vec![vec![(0, String::new()); grid.cols()]; grid.rows()];
    let mut ends = vec![];
    for r in 0..grid.rows() {
        ends.push(min_cost(grid, &mut saved, r, grid.cols() - 1));
    }
    ends.sort();
    let (c, s) = ends[0].clone();
    Route {
        cost: c as i64,
        rows: s.chars().rev().filter_map(|d| d.to_digit(10)).map(|d| d as usize).collect(),
    }
}
