//! Right costs, but the route is just the smallest table entry of each column; i32; 0 as empty memo.
//! mistake: route-mismatch, 32-bit-sums, zero-sentinel
//! band: 40-90

use puzzles::cylinder::{Cylinder, Route};
use std::cmp::min;

fn fill(i: usize, j: usize, cy: &Cylinder, tab: &mut Vec<i32>) -> i32 {
    let n = cy.rows();
    let k = i * cy.cols() + j;
    if tab[k] == 0 {
        let extra = if j == 0 {
            0
        } else {
            min(
                fill((i + n - 1) % n, j - 1, cy, tab),
                min(fill(i, j - 1, cy, tab), fill((i + 1) % n, j - 1, cy, tab)),
            )
        };
        tab[k] = cy.weight(i, j) as i32 + extra;
    }
    tab[k]
}

pub fn shortest_path(cy: &Cylinder) -> Route {
    let w = cy.cols();
    let mut tab = vec![0; cy.rows() * w];
    let mut shortest = i32::MAX;
    for i in 0..cy.rows() {
        shortest = min(shortest, fill(i, w - 1, cy, &mut tab));
    }
    // now the path
    let mut path = Vec::new();
    for j in 0..w {
        let mut small = 0;
        for i in 0..cy.rows() {
            if tab[i * w + j] <= tab[small * w + j] {
                small = i;
            }
        }
        path.push(small);
    }
    Route { cost: shortest as i64, rows: path }
}
