//! The cylinder, top-down. The task is in this exercise's README.md.

use puzzles::cylinder::{Cylinder, Route};

struct Snail<'a> {
    map: &'a Cylinder,
    known: Vec<Vec<bool>>,
    value: Vec<Vec<i64>>,
    before: Vec<Vec<usize>>,
    calls: u64,
}

impl<'a> Snail<'a> {
    fn reach(&mut self, y: usize, x: usize) -> i64 {
        self.calls += 1;
        if x == 0 {
            return self.map.weight(y, x);
        }
        if self.known[x][y] {
            return self.value[x][y];
        }
        let h = self.map.rows();
        let mut m = self.reach(y, x - 1);
        self.before[x][y] = y;
        for other in [(y + 1) % h, (y + h - 1) % h] {
            let t = self.reach(other, x - 1);
            if t < m {
                m = t;
                self.before[x][y] = other;
            }
        }
        self.known[x][y] = true;
        self.value[x][y] = m;
        m + self.map.weight(y, x)
    }
}

/// A cheapest route from the first column to the last.
pub fn shortest_path(grid: &Cylinder) -> Route {
    let h = grid.rows();
    let w = grid.cols();
    let mut s = Snail {
        map: grid,
        known: vec![vec![false; h]; w],
        value: vec![vec![0; h]; w],
        before: vec![vec![0; h]; w],
        calls: 0,
    };
    let ends: Vec<i64> = (0..h).map(|y| s.reach(y, w - 1)).collect();
    let mut y = (0..h).min_by_key(|y| ends[*y]).unwrap();
    let cost = ends[y];
    eprintln!("calls: {}", s.calls);
    let mut rows = vec![0; w];
    for x in (0..w).rev() {
        rows[x] = y;
        y = s.before[x][y];
    }
    Route { cost, rows }
}
