//! The cylinder, top-down. The task is in this exercise's README.md.

use puzzles::cylinder::{Cylinder, Route};

// cheapest way from (r,c) to the right edge
fn remaining(cy: &Cylinder, r: usize, c: usize, dp: &mut Vec<Vec<Option<i64>>>, nxt: &mut Vec<Vec<usize>>) -> i64 {
  if c == cy.cols() - 1 {
    return 0;
  }
  if dp[r][c] != None {
    return dp[r][c].unwrap();
  }
  let mut m = i64::MAX;
  for dr in -1i64..2 {
    let r2 = (r as i64 + dr).rem_euclid(cy.rows() as i64) as usize;
    let t = remaining(cy, r2, c + 1, dp, nxt);
    if t < m {
      m = t;
      nxt[r][c] = r2;
    }
  }
  m += cy.weight(r, c);
  dp[r][c] = Some(m);
  m
}

/// A cheapest route from the first column to the last.
pub fn shortest_path(grid: &Cylinder) -> Route {
  let mut dp = vec![vec![None; grid.cols()]; grid.rows()];
  let mut nxt = vec![vec![0; grid.cols()]; grid.rows()];
  let mut cost = i64::MAX;
  let mut r = 0;
  for s in 0..grid.rows() {
    let t = remaining(grid, s, 0, &mut dp, &mut nxt);
    if t < cost {
      cost = t;
      r = s;
    }
  }
  let mut rows = Vec::new();
  for c in 0..grid.cols() {
    rows.push(r);
  }
  Route { cost, rows }
}
