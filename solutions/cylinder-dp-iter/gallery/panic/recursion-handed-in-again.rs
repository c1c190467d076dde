//! A memoised recursion handed in as the bottom-up exercise; i32 sums; 0 as the memo's empty mark.
//! mistake: 32-bit-sums, zero-sentinel, recursion
//! band: 30-60

use puzzles::cylinder::{Cylinder, Route};

pub fn shortest_path(grid: &Cylinder) -> Route {
    fn table(g: &Cylinder, t: &mut Vec<Vec<[i32; 2]>>, r: usize, c: usize) -> i32 {
        if t[r][c][0] != 0 {
            return t[r][c][0];
        }
        let mut v = 0;
        if c >= 1 {
            v = i32::MAX;
            for o in [g.rows() - 1, 0, 1] {
                let q = (r + o) % g.rows();
                let z = table(g, t, q, c - 1);
                if z < v {
                    v = z;
                    t[r][c][1] = q as i32;
                }
            }
        }
        t[r][c][0] = v + g.weight(r, c) as i32;
        t[r][c][0]
    }

    let mut t = vec![vec![[0, 0]; grid.cols()]; grid.rows()];
    let end = grid.cols() - 1;
    // iterate over the rows
    let totals: Vec<i32> = (0..grid.rows()).map(|r| table(grid, &mut t, r, end)).collect();
    let low = *totals.iter().min().unwrap();
    let mut r = totals.iter().position(|x| *x == low).unwrap();
    let mut rows = std::collections::VecDeque::new();
    for c in 0..=end {
        rows.push_front(r);
        r = t[r][end - c][1] as usize;
    }
    Route { cost: low as i64, rows: rows.into() }
}
