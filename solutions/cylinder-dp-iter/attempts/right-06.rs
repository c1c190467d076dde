use puzzles::cylinder::{Cylinder, Route};
use std::ops::{Index, IndexMut};

struct Tube { girth: isize, cells: Vec<i64> }

impl Index<(isize, usize)> for Tube {
    type Output = i64;
    fn index(&self, (r, c): (isize, usize)) -> &i64 {
        &self.cells[c * self.girth as usize + r.rem_euclid(self.girth) as usize]
    }
}

impl IndexMut<(isize, usize)> for Tube {
    fn index_mut(&mut self, (r, c): (isize, usize)) -> &mut i64 {
        &mut self.cells[c * self.girth as usize + r.rem_euclid(self.girth) as usize]
    }
}

impl Tube {
    fn lowest(&self, among: impl Iterator<Item = isize>, c: usize) -> isize {
        among.min_by_key(|&r| self[(r, c)]).expect("no rows")
    }
}

pub fn shortest_path(grid: &Cylinder) -> Route {
    let girth = grid.rows() as isize;
    let mut t = Tube { girth, cells: vec![0; grid.rows() * grid.cols()] };
    // copy the weights first, then add to them in place
    for r in 0..girth {
        for c in 0..grid.cols() {
            t[(r, c)] = grid.weight(r as usize, c);
        }
    }
    for c in 1..grid.cols() {
        for r in (0..girth).rev() {
            let extra = t[(t.lowest(r - 1..r + 2, c - 1), c - 1)];
            t[(r, c)] += extra;
        }
    }
    let last = grid.cols() - 1;
    let mut r = t.lowest(0..girth, last);
    let cost = t[(r, last)];
    let mut unrolled = vec![r];
    for c in (0..last).rev() {
        r = t.lowest(r - 1..r + 2, c);
        unrolled.push(r);
    }
    Route { cost, rows: unrolled.iter().rev().map(|r| r.rem_euclid(girth) as usize).collect() }
}
